// Where the site is, which may be any folder of any host, and what its address asks for.

/** The build's folder, ending in a slash. */
export const ASSETS = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
export const SITE = new URL("..", ASSETS).href;

/** @param {string} rel @param {string} href */
export function addLink(rel, href) {
  return document.head.appendChild(Object.assign(document.createElement("link"), { rel, href }));
}

/** The build fills this in. */
const BOARD_GAMES = ["every board game"];

/** Whether the address is one of the play page's. The second program draws all the others. */
export function isPlayAddress() {
  const [, name] = /^#?\/?([^/?&]*)/.exec(location.hash) ?? [];
  return !isExhibit() && (!name || BOARD_GAMES.includes(name));
}

export function isExhibit() {
  return /[?&]exhibit(?![\w-])/.test(location.search);
}

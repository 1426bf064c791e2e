// Fetches the style sheets and the art that the first screen does without.

import { ASSETS, addLink } from "./addresses.js";
import { showWaitFor } from "./failures.js";
import { fetchText } from "./texts.js";

/** @type {Record<string, Promise<unknown> | undefined>} */
const sheets = {};
/** @type {Promise<void> | undefined} */
let art;

/** @param {"rest.css" | "more.css"} name */
export function loadStyles(name) {
  return (sheets[name] ??= new Promise((resolve, reject) => {
    const sheet = addLink("stylesheet", ASSETS + name);
    // Whichever is asked for first, the pages' rules come last.
    if (name === "rest.css") document.querySelector('link[href$="more.css"]')?.before(sheet);
    sheet.onload = resolve;
    sheet.onerror = () => {
      sheet.remove();
      sheets[name] = undefined;
      reject(new Error(`${sheet.href} did not load`));
    };
  }));
}

export function loadArt() {
  if (!art) {
    const parts = Promise.all([fetchText(`${ASSETS}art/rest.svg`, false), loadStyles("rest.css")]);
    art = showWaitFor(parts).then(([drawings]) => document.body.insertAdjacentHTML("beforeend", drawings));
    art.catch(() => (art = undefined));
  }
  return art;
}

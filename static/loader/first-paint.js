// Tells the style sheet what it must know to get the first paint right.

import { isExhibit } from "./addresses.js";

export function prepareFirstPaint() {
  const { dataset } = document.documentElement;
  const { search, hash } = location;
  if (/[?&]embed(?![\w-])/.test(search + hash)) dataset.embed = "";
  // Play rewrites the fragment, so `embed` moves to the query.
  if ("embed" in dataset && !search) history.replaceState(null, "", `?embed${hash}`);
  if (isExhibit()) dataset.exhibit = dataset.elsewhere = "";
  if (!/^#?\/?(terni-lapilli\/?)?(\?|$)/.test(hash)) dataset.elsewhere = "";
  try {
    const scheme = localStorage.getItem("terni-lapilli/scheme");
    if (scheme === "light" || scheme === "dark") dataset.scheme = scheme;
    // The painted wheel has the usual layout, which would then jump.
    if (localStorage.getItem("terni-lapilli/face-to-face") === "on") dataset.elsewhere = "";
  } catch {
    // Storage is blocked, so the system's scheme stands.
  }
}

/** Takes the painted wheel away, unless the play page has already. */
export function endFirstPaint() {
  document.querySelector("#play > .waiting")?.remove();
  delete document.documentElement.dataset.elsewhere;
}

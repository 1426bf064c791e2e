// Fetches the site's text files for the programs.

import { ASSETS } from "./addresses.js";
import { showWaitFor } from "./failures.js";

/** @param {string} url @param {boolean} showsWait */
export function fetchText(url, showsWait) {
  const text = fetch(url).then(async (response) => {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const body = await response.text();
    // Many hosts answer a missing file with their own page.
    if (url.startsWith(ASSETS) && /^\s*<(!doctype )?html/i.test(body)) throw new Error(`${response.url} is missing`);
    return body;
  });
  return showsWait ? showWaitFor(text) : text;
}

// Whether the page keeps drawing while Expert searches.

import { phone, report } from "./shared.js";

/** @import { Browser, Host } from "./shared.js" */

/** The game is in the balance after these moves and the book has run out, so Expert searches its longest. */
const CLOSE = "b1.c4-c3.f4.d4-d3.c1.d3-e3.a3.apex-b4.apex.c3-c2.d4.c2-d2.e4.b4-b3.c4.d2-c2";
const HINTS = 20;
/** One and a half frames at 60 Hz. */
const LATE_MS = 25;

/** Runs in the page: asks for a hint, and gives the time between frames until it is shown. @returns {Promise<number[]>} */
async function framesDuringHint() {
  const frame = () => new Promise(requestAnimationFrame);
  const gaps = [];
  let last = await frame();
  /** @type {HTMLElement} */ (document.querySelector('button:has([href="#icon-hint"])')).click();
  while (!document.querySelector(".arrow")) {
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

/** @param {Browser} browser @param {Host} host */
export async function frames(browser, host) {
  const { context, page } = await phone(browser, { serviceWorkers: "block" });
  const gaps = [];
  for (let hint = 0; hint < HINTS; hint += 1) {
    await page.goto(`${host.url}#/aadu-puli?moves=${CLOSE}&hint=${hint}`);
    await page.waitForSelector("[data-board]:not(:has(.arrow)) [data-piece]");
    // Drawing the board is not the search's doing.
    await page.waitForTimeout(1000);
    gaps.push(...(await page.evaluate(framesDuringHint)));
  }
  report(`frames during ${HINTS} searches`, gaps.length, "");
  report("frames dropped", gaps.filter((gap) => gap > LATE_MS).length, "", 0);
  await context.close();
}

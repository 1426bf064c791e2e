/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../e2e/support/host.js").Host} Host */

/**
 * Opens a page in a new profile, with a phone's screen.
 * @param {Browser} browser @param {import("@playwright/test").BrowserContextOptions} [options]
 */
export async function phone(browser, options) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, locale: "en-GB", ...options });
  const page = await context.newPage();
  return { context, page, devtools: await context.newCDPSession(page) };
}

/** Waits for the board, and finds its points. @param {Page} page @returns {Promise<Record<string, [number, number]>>} */
export async function centres(page) {
  await page.waitForSelector("[data-point]");
  return page.$$eval("[data-point]", (points) => {
    const entries = points.map((point) => {
      const { x, y, width, height } = point.getBoundingClientRect();
      return [point.getAttribute("data-point"), [x + width / 2, y + height / 2]];
    });
    return Object.fromEntries(entries);
  });
}

/** @param {number[]} values @param {number} share */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/**
 * Prints a figure. One above its limit fails the run.
 * @param {string} what @param {number} value @param {string} unit @param {number} [limit]
 */
export function report(what, value, unit, limit) {
  const missed = limit !== undefined && !(value <= limit);
  const verdict = limit === undefined ? "" : `  ${missed ? "MISSED" : "ok"}: at most ${limit}`;
  const figure = value.toFixed(Number.isInteger(value) ? 0 : Math.abs(value) < 0.1 ? 4 : 1);
  console.log(`  ${what.padEnd(58)}${figure.padStart(8)} ${unit.padEnd(2)}${verdict}`);
  if (missed) process.exitCode = 1;
}

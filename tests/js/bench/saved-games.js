// What a long list of saved games costs: at the page's start, and on importing more.

import { percentile, phone, report } from "./shared.js";

/** @import { Browser, Host, Page } from "./shared.js" */
/** @typedef {Record<string, string>} Stored the whole of local storage */

const GAMES = 20_000;
const MORE_GAMES = 2000;
const GAMES_A_SERIES = 200;
/** As many as stay under a file's limit of 1 MiB. */
const GAMES_A_FILE = 5000;
const TRIALS = 7;
const RIM = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

/** A finished game on the wheel, which red wins. Each has its own id and date. @param {number} number */
function game(number) {
  const rim = (/** @type {number} */ step) => RIM[(number + step) % RIM.length];
  const series = Math.floor(number / GAMES_A_SERIES);
  return {
    id: 1_000_000_000 + number * 104_729,
    date: new Date(Date.UTC(2026, 0, 1) + number * 600_000).toISOString(),
    moves: ["c", rim(1 + (number % 3)), rim(0), rim(5 + (number % 3)), rim(4)],
    series: 1 + series,
    red: `Ana${series % 10}`,
    green: `Bo${Math.floor(series / 10)}`,
  };
}

/** @param {number} first @param {number} count */
const games = (first, count) => Array.from({ length: count }, (_, index) => game(first + index));

/** @param {number} first @param {number} count */
function exportFile(first, count) {
  const entries = games(first, count).map(
    ({ id, date, moves, red, green }) =>
      `Id: ${id}\nDate: ${date}\nFormat: 1\nGame: terni-lapilli\nFirst: red\nRed: ${red}\nGreen: ${green}\nMoves: ${moves.join(" ")}\n`,
  );
  return ["Terni Lapilli saved games: 1\n", ...entries].join("\n---\n");
}

/** The games and their series in version 2 of storage, which has a key for each. @returns {Stored} */
function version2() {
  /** @type {Stored} */
  const stored = { "terni-lapilli/revision": "2 1" };
  const put = (/** @type {string} */ key, /** @type {string} */ query) => (stored[`terni-lapilli/${key}`] = `terni-lapilli?save=2&${query}`);
  for (const { id, date, moves, series, red, green } of games(0, GAMES)) {
    const players = `player1=0.${red}&player2=1.${green}`;
    const escaped = date.replace(/\W/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    put(`game/${id}`, `first=red&moves=${moves.join(".")}&shown=5&${players}&series=${series}.0&date=${escaped}&id=${id}`);
    put(`series/${series}`, `${players}&carried=0.0&id=${series}`);
    put("table/terni-lapilli", `id=${id}`);
  }
  return stored;
}

/** Runs `use` in a new profile that holds `stored`. @template T
 * @param {Browser} browser @param {Host} host @param {Stored} stored @param {(page: Page) => Promise<T>} use */
async function onDevice(browser, host, stored, use) {
  const { context, page } = await phone(browser, { serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  // As after any earlier visit, the site's own files have been fetched and compiled before.
  await page.goto(`${host.url}#/saved`);
  await page.waitForSelector("input[type=file]", { state: "attached" });
  await page.goto(`${host.url}config.json`);
  await page.evaluate((json) => {
    localStorage.clear();
    Object.assign(localStorage, JSON.parse(json));
  }, JSON.stringify(stored));
  await page.goto("about:blank");
  const result = await use(page);
  await context.close();
  return result;
}

/** @param {Page} page @returns {Promise<Stored>} */
const readStorage = async (page) => JSON.parse(await page.evaluate(() => JSON.stringify(localStorage)));

/** Runs in the page: notes when the board first has its points. */
function watchStart() {
  const started = new Promise((resolve) => {
    new MutationObserver(() => document.querySelector("[data-point]") && resolve(performance.now()))
      .observe(document, { subtree: true, childList: true });
  });
  Object.assign(globalThis, { started });
}

/** From the start of navigation to a playable board. @param {Page} page @param {Host} host @returns {Promise<number>} */
async function timeStart(page, host) {
  await page.addInitScript(watchStart);
  await page.goto(host.url);
  return page.evaluate(() => Reflect.get(globalThis, "started"));
}

/** Runs in the page: from picking a file until the page says what came of it. @param {string} text */
async function pickAndWait(text) {
  const [input, picked] = [/** @type {HTMLInputElement} */ (document.querySelector("input[type=file]")), new DataTransfer()];
  picked.items.add(new File([text], "games.txt"));
  input.files = picked.files;
  const began = performance.now();
  input.dispatchEvent(new Event("change", { bubbles: true }));
  while (!document.querySelector("dialog[open]")) await new Promise((resolve) => setTimeout(resolve));
  return { ms: performance.now() - began, said: document.querySelector("dialog[open]")?.textContent ?? "" };
}

/** @param {Page} page @param {Host} host @param {number} first @param {number} count */
async function timeImport(page, host, first, count) {
  await page.goto("about:blank");
  await page.goto(`${host.url}#/saved`);
  await page.waitForSelector("input[type=file]", { state: "attached" });
  const { ms, said } = await page.evaluate(pickAndWait, exportFile(first, count));
  if (!said.replaceAll(",", "").includes(`added: ${count}.`)) throw new Error(`the import of ${count} games failed: ${said}`);
  return ms;
}

/** @param {Browser} browser @param {Host} host */
export async function saved(browser, host) {
  const imported = await onDevice(browser, host, {}, async (page) => {
    for (let first = 0; first < GAMES; first += GAMES_A_FILE) await timeImport(page, host, first, GAMES_A_FILE);
    return readStorage(page);
  });
  const migrated = await onDevice(browser, host, version2(), async (page) => {
    report("first start on version 2's games, which migrates them", await timeStart(page, host), "ms");
    await page.waitForSelector(`[data-side=red][data-score="${2 * GAMES_A_SERIES}"]`, { timeout: 10_000 });
    return readStorage(page);
  });

  const devices = Object.entries({ none: {}, "20,000 imported": imported, "20,000 migrated": migrated });
  /** @type {[string, number, (page: Page) => Promise<number>][]} */
  const tasks = [
    ["start", 150, (page) => timeStart(page, host)],
    ["import of 2,000", 200, (page) => timeImport(page, host, GAMES, MORE_GAMES)],
  ];
  for (const [task, limit, time] of tasks) {
    const times = devices.map(() => /** @type {number[]} */ ([]));
    // In turn, so that a busy moment falls on all alike.
    for (let trial = 0; trial < TRIALS; trial++) {
      for (const [index, [, stored]] of devices.entries()) times[index].push(await onDevice(browser, host, stored, time));
    }
    const medians = times.map((each) => percentile(each, 0.5));
    for (const [index, [name]] of devices.entries()) {
      report(`${task}, with ${name}`, medians[index], "ms");
      if (index > 0) report("  against none", (100 * medians[index]) / medians[0], "%", limit);
    }
  }
}

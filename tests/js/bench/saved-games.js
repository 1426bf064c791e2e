// What a long list of saved games costs: at the page's start, and on importing more.

import { percentile, phone, report } from "./shared.js";

/** @import { Browser, Host, Page } from "./shared.js" */
/** @import { BrowserContext } from "@playwright/test" */
/** @typedef {Record<string, string>} Stored the whole of local storage */

const GAMES = 20_000;
const MORE_GAMES = 2000;
const GAMES_A_SERIES = 200;
/** As many as stay under a file's limit of 1 MiB. */
const GAMES_A_FILE = 5000;
const TRIALS = 7;
const DEVICES = ["none", "20,000 imported", "20,000 migrated"];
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

/** A new profile that holds `stored`. @param {Browser} browser @param {Host} host @param {Stored} stored */
async function deviceWith(browser, host, stored) {
  const { context, page } = await phone(browser, { serviceWorkers: "block" });
  context.setDefaultTimeout(300_000);
  await context.addInitScript(watchStart);
  await page.goto(`${host.url}config.json`);
  await page.evaluate((json) => void Object.assign(localStorage, JSON.parse(json)), JSON.stringify(stored));
  // The browser takes the writes in its own time. Nothing is measured until another tab has them all.
  const other = await context.newPage();
  await other.goto(`${host.url}config.json`);
  await other.waitForFunction((count) => localStorage.length === count, Object.keys(stored).length);
  await Promise.all([page.close(), other.close()]);
  return context;
}

/** @template T @param {BrowserContext} device @param {(page: Page) => Promise<T>} use */
async function inNewTab(device, use) {
  const page = await device.newPage();
  const result = await use(page);
  await page.close();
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
  await page.goto("about:blank");
  await page.goto(host.url);
  return page.evaluate(() => Reflect.get(globalThis, "started"));
}

/** A tab's first read, with none of the site's code. @param {Page} page @param {Host} host */
async function timeStorage(page, host) {
  await page.goto(`${host.url}config.json`);
  return page.evaluate(() => {
    const began = performance.now();
    localStorage.getItem("");
    return performance.now() - began;
  });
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

/**
 * Reports each device's median, and how it compares with the first's. They take turns, so that a busy moment falls on all alike.
 * @param {string} task @param {number | undefined} limit @param {(device: number) => Promise<number>} time
 */
async function compare(task, limit, time) {
  const times = DEVICES.map(() => /** @type {number[]} */ ([]));
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const [device, list] of times.entries()) list.push(await time(device));
  }
  const medians = times.map((each) => percentile(each, 0.5));
  for (const [device, name] of DEVICES.entries()) {
    report(`${task}, with ${name}`, medians[device], "ms");
    if (device > 0 && limit) report("  against none", (100 * medians[device]) / medians[0], "%", limit);
  }
}

/** @param {Browser} browser @param {Host} host */
export async function saved(browser, host) {
  /** @type {BrowserContext[]} */
  const devices = [];
  for (const stored of [{}, {}, version2()]) devices.push(await deviceWith(browser, host, stored));
  const imported = await inNewTab(devices[1], async (page) => {
    for (let first = 0; first < GAMES; first += GAMES_A_FILE) await timeImport(page, host, first, GAMES_A_FILE);
    return readStorage(page);
  });
  const migrated = await inNewTab(devices[2], async (page) => {
    report("first start on version 2's games, which migrates them", await timeStart(page, host), "ms");
    await page.waitForSelector(`[data-side=red][data-score="${2 * GAMES_A_SERIES}"]`);
    return readStorage(page);
  });

  await compare("start in a new tab", 150, (device) => inNewTab(devices[device], (page) => timeStart(page, host)));
  await compare("  the browser's own loading of storage", undefined, (device) => inNewTab(devices[device], (page) => timeStorage(page, host)));
  const tabs = await Promise.all(devices.map((device) => device.newPage()));
  await compare("start in the same tab", 150, (device) => timeStart(tabs[device], host));
  await Promise.all(devices.map((device) => device.close()));

  await compare("import of 2,000", 200, async (index) => {
    const device = await deviceWith(browser, host, [{}, imported, migrated][index]);
    const time = await inNewTab(device, (page) => timeImport(page, host, GAMES, MORE_GAMES));
    await device.close();
    return time;
  });
}

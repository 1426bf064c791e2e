// What the page costs over time: work while idle, and memory over many games.

import { centres, phone, report } from "./shared.js";

/** @import { Browser, Host } from "./shared.js" */

const SETTLE_MS = 2000;
const IDLE_MS = 5000;
const WARM_UP_GAMES = 50;
const GAMES = 200;
const VISITORS = 500;

/** @param {Browser} browser @param {Host} host */
export async function idle(browser, host) {
  const { context, page } = await phone(browser);
  await page.goto(`${host.url}#/terni-lapilli?first=red&computer=green&level=normal`);
  await page.mouse.click(...(await centres(page)).c);
  await page.waitForSelector('[data-point][data-piece="green"]');
  await page.waitForSelector("html[data-offline]", { state: "attached" });
  await page.waitForTimeout(SETTLE_MS);

  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  /** @type {{ traceEvents: { name: string }[] }} */
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const kinds = { TimerFire: "timers", FireAnimationFrame: "animation frames", Paint: "paints" };
  for (const [kind, name] of Object.entries(kinds)) {
    report(`${name} in ${IDLE_MS / 1000} idle seconds`, traceEvents.filter((event) => event.name === kind).length, "", 0);
  }
  const running = await page.evaluate(() => document.getAnimations().filter((each) => each.playState === "running").length);
  report("animations still running", running, "", 0);
  await context.close();
}

/** Runs in the page: lets the size of every wasm memory be read. */
function watchWasm() {
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, args) {
      const instance = await Reflect.apply(instantiate, self, args);
      memories.push(instance.exports.memory);
      return instance;
    },
  });
  Object.assign(globalThis, { wasmBytes: () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) });
}

/** Runs in the page, where Playwright's own ways of finding and waiting would leave garbage. */
function defineShown() {
  /** @param {string} selector */
  async function shown(selector) {
    for (const deadline = performance.now() + 10_000; performance.now() < deadline; ) {
      await new Promise((resolve) => setTimeout(resolve));
      const found = document.querySelector(selector);
      if (found) return found;
    }
    throw new Error(`nothing matches ${selector}`);
  }
  Object.assign(globalThis, { shown });
}

/** Runs in the page. @param {number} games */
async function playGames(games) {
  const shown = Reflect.get(globalThis, "shown");
  for (let game = 0; game < games; game++) {
    for (const name of ["c", "e", "n", "w", "s"]) {
      const point = await shown(`[data-point="${name}"]:not([data-piece])`);
      point.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      await shown(`[data-point="${name}"][data-piece]`);
    }
    await shown("[data-result]");
    [...document.querySelectorAll("button")].find((button) => button.textContent?.trim() === "Rematch")?.click();
    await shown("[data-turn]");
  }
}

/** @param {import("@playwright/test").Page} page @param {import("@playwright/test").CDPSession} devtools */
async function weigh(page, devtools) {
  await page.waitForTimeout(SETTLE_MS);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(() => Reflect.get(globalThis, "wasmBytes")());
  return { heap: usedSize / 1000, wasm: wasm / 1000, nodes, listeners: jsEventListeners };
}

/** @param {Browser} browser @param {Host} host */
export async function memory(browser, host) {
  const { context, page, devtools } = await phone(browser, { serviceWorkers: "block" });
  await page.addInitScript(watchWasm);
  await page.addInitScript(defineShown);
  await page.goto(`${host.url}#/terni-lapilli?first=red`);
  await centres(page);

  /** @param {number} games */
  const playAndWeigh = (games) => page.evaluate(playGames, games).then(() => weigh(page, devtools));
  const before = await playAndWeigh(WARM_UP_GAMES);
  const after = await playAndWeigh(GAMES);
  report("script heap after warming up", before.heap, "KB");
  report("wasm memory after warming up", before.wasm, "KB");
  // Flat means under a kilobyte a game, and not one node or listener.
  report(`growth over ${GAMES} games: script heap`, after.heap - before.heap, "KB", GAMES);
  report(`growth over ${GAMES} games: wasm memory`, after.wasm - before.wasm, "KB", GAMES);
  report(`growth over ${GAMES} games: DOM nodes`, after.nodes - before.nodes, "", 0);
  report(`growth over ${GAMES} games: listeners`, after.listeners - before.listeners, "", 0);
  await context.close();
}

/** Runs in the page: each call of `leave` ends one of the exhibit's long waits. */
function controlIdleTime() {
  const [start, stop] = [setTimeout, clearTimeout];
  /** @type {Map<number, () => void>} */
  const long = new Map();
  Object.assign(globalThis, {
    setTimeout(/** @type {() => void} */ then, ms = 0) {
      const id = Number(start(then, ms));
      if (ms > 1_000_000) long.set(id, then);
      return id;
    },
    clearTimeout(/** @type {number} */ id) {
      long.delete(id);
      stop(id);
    },
    leave() {
      for (const [id, then] of [...long].slice(0, 1)) {
        clearTimeout(id);
        then();
      }
    },
  });
}

/** Runs in the page: each visitor picks a game and a language, moves, and walks away. @param {number} visitors */
async function visit(visitors) {
  const shown = Reflect.get(globalThis, "shown");
  const click = async (/** @type {string} */ selector) => (await shown(selector)).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  for (let visitor = 0; visitor < visitors; visitor++) {
    await click(`label:nth-child(${1 + (visitor % 3)}) [name=game]`);
    await click(`label:nth-child(${1 + (visitor % 4)}) [name=language]`);
    for (let tap = 0; tap < 3; tap++) await click(".point.live");
    while (!document.querySelector("[data-attract]")) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      Reflect.get(globalThis, "leave")();
    }
    await click(".attract button");
  }
  await shown(".exhibit-controls");
}

/** @param {Browser} browser @param {Host} host */
export async function exhibit(browser, host) {
  const { context, page, devtools } = await phone(browser, { serviceWorkers: "block" });
  await page.addInitScript(watchWasm);
  await page.addInitScript(defineShown);
  await page.addInitScript(controlIdleTime);
  await page.goto(`${host.url}?exhibit&idle=3600&games=terni-lapilli.aadu-puli.brainvita`);
  /** @param {number} visitors */
  const visitAndWeigh = (visitors) => page.evaluate(visit, visitors).then(() => weigh(page, devtools));
  const before = await visitAndWeigh(2 * WARM_UP_GAMES);
  const after = await visitAndWeigh(VISITORS);
  report("script heap after warming up", before.heap, "KB");
  report("wasm memory after warming up", before.wasm, "KB");
  report(`growth over ${VISITORS} visitors: script heap`, after.heap - before.heap, "KB", VISITORS);
  report(`growth over ${VISITORS} visitors: wasm memory`, after.wasm - before.wasm, "KB", 0);
  report(`growth over ${VISITORS} visitors: DOM nodes`, after.nodes - before.nodes, "", 0);
  report(`growth over ${VISITORS} visitors: listeners`, after.listeners - before.listeners, "", 0);
  await context.close();
}

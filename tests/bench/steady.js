// What the page costs over time: work while idle, and memory over many games.

import { centres, phone, report } from "./shared.js";

/** @import { Browser, Host } from "./shared.js" */

const SETTLE_MS = 2000;
const IDLE_MS = 5000;
const WARM_UP_GAMES = 50;
const GAMES = 200;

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

/** Runs in the page, where Playwright's own ways of finding and waiting would leave garbage. @param {number} games */
async function playGames(games) {
  /** @param {string} selector @returns {Promise<Element>} */
  async function shown(selector) {
    for (const deadline = performance.now() + 10_000; performance.now() < deadline; ) {
      const found = document.querySelector(selector);
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve));
    }
    throw new Error(`nothing matches ${selector}`);
  }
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

/** @param {Browser} browser @param {Host} host */
export async function memory(browser, host) {
  const { context, page, devtools } = await phone(browser, { serviceWorkers: "block" });
  await page.addInitScript(watchWasm);
  await page.goto(`${host.url}#/terni-lapilli?first=red`);
  await centres(page);

  /** @param {number} games */
  async function playAndWeigh(games) {
    await page.evaluate(playGames, games);
    await page.waitForTimeout(SETTLE_MS);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => Reflect.get(globalThis, "wasmBytes")());
    return { heap: usedSize / 1000, wasm: wasm / 1000, nodes, listeners: jsEventListeners };
  }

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

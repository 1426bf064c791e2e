// From the click that makes a move to the frame that shows it, on a slow processor.

import { centres, percentile, phone, report } from "./shared.js";

/** @import { Browser, Host } from "./shared.js" */
/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur: number, tdur?: number }} TraceEvent */

const BUDGET_MS = 16;
const SLOWDOWN = 4;
const MEASURED_MOVES = 60;

/** A game on the wheel that never ends: no one takes the centre. @param {number} length */
function endlessGame(length) {
  const placing = ["n", "e", "s", "w", "ne", "se"];
  const round = ["n-nw", "w-sw", "nw-n", "sw-w"];
  return Array.from({ length }, (_, index) => placing[index] ?? round[(index - placing.length) % round.length]);
}

/** Runs in the page: marks the next click, and the frame that shows a piece on `name`. @param {string} name */
function watchMove(name) {
  addEventListener("pointerup", () => performance.mark("clicked"), { capture: true, once: true });
  const painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`[data-point="${name}"][data-piece]`)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(void performance.mark("painting")));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-piece"] });
  });
  Object.assign(globalThis, { painted });
}

/** Each move's times in milliseconds. @param {TraceEvent[]} trace */
function readTrace(trace) {
  const named = (/** @type {string} */ name) => trace.filter((event) => event.name === name).sort((a, b) => a.ts - b.ts);
  const [starts, paints] = [named("clicked"), named("painting")];
  const { pid, tid } = starts[0];
  const tasks = named("ThreadControllerImpl::RunTask").filter((task) => task.pid === pid && task.tid === tid);
  return starts.map(({ ts: start }, index) => {
    // The task that holds the second mark goes on to style, lay out and paint the frame.
    const during = tasks.filter((task) => task.ts + task.dur > start && task.ts <= paints[index].ts);
    const end = Math.max(...during.map((task) => task.ts + task.dur));
    return {
      work: during.reduce((sum, task) => sum + task.dur, 0) / 1000,
      cpu: during.reduce((sum, task) => sum + (task.tdur ?? 0), 0) / 1000,
      elapsed: (end - during[0].ts) / 1000,
    };
  });
}

/**
 * @param {Browser} browser @param {Host} host
 * @param {number} played how many moves come before those measured
 * @param {number} slowdown
 */
async function measure(browser, host, played, slowdown) {
  const { context, page, devtools } = await phone(browser, { serviceWorkers: "block" });
  const moves = endlessGame(played + MEASURED_MOVES);
  await page.goto(`${host.url}#/terni-lapilli?first=red&moves=${moves.slice(0, played).join(".")}`);
  const points = await centres(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  for (const move of moves.slice(played)) {
    const [to, from] = move.split("-").reverse();
    if (from) await page.mouse.click(...points[from]);
    await page.mouse.move(...points[to]);
    await page.mouse.down();
    // As with a person, the last move has come to rest before the next click.
    await page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.finish();
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    });
    await page.evaluate(watchMove, to);
    await page.mouse.up();
    await page.evaluate(() => Reflect.get(globalThis, "painted"));
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await context.close();
  return readTrace(traceEvents);
}

/** @param {Browser} browser @param {Host} host */
export async function clicks(browser, host) {
  for (const played of [0, 1000]) {
    const times = await measure(browser, host, played, SLOWDOWN);
    const span = `moves ${played + 1} to ${played + MEASURED_MOVES}`;
    const work = times.map((time) => time.work);
    report(`${span}: work, median`, percentile(work, 0.5), "ms");
    report(`${span}: work, 95th percentile`, percentile(work, 0.95), "ms", BUDGET_MS);
    report(`${span}: with the wait for a frame, 95th`, percentile(times.map((time) => time.elapsed), 0.95), "ms");
  }
}

/** The same work as CPU time at full speed, which a busy computer disturbs far less. @param {Browser} browser @param {Host} host */
export async function cpu(browser, host) {
  for (const played of [0, 1000]) {
    const times = (await measure(browser, host, played, 1)).map((time) => time.cpu);
    const span = `moves ${played + 1} to ${played + MEASURED_MOVES}`;
    report(`${span}: CPU time, median`, percentile(times, 0.5), "ms");
    report(`${span}: CPU time, 95th percentile`, percentile(times, 0.95), "ms");
  }
}

// From the click that makes a move to the frame that shows it, on a slow processor.

import { Host as SiteHost } from "../e2e/support/host.js";
import { centres, percentile, phone, report } from "./shared.js";

/** @import { Browser, Host } from "./shared.js" */
/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur: number, tdur?: number }} TraceEvent */

/** A move may take this many times the work of one early in the game, or of one in an earlier build. */
const MOST_GROWTH = 1.2;
const ROUNDS = 3;
const SLOWDOWN = 4;
const MEASURED_MOVES = 60;
/** Between moves: quicker than any player, but the last slide and its sound are over. */
const PAUSE_MS = 300;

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

/** Runs in the page: the least that any page can do, which is to colour the circle that was clicked. */
function drawBareCircles() {
  const circles = ["n", "ne", "e", "se", "s", "sw", "w", "nw"].map(
    (name, index) => `<circle data-point="${name}" cx="${1 + 2 * (index % 3)}" cy="${1 + 2 * Math.floor(index / 3)}" r="0.8" />`,
  );
  document.body.innerHTML = `<style>[data-piece] { fill: red }</style><svg viewBox="0 0 6 6">${circles.join("")}</svg>`;
  addEventListener("click", ({ target }) => target instanceof Element && target.toggleAttribute("data-piece"));
}

/**
 * @param {Browser} browser @param {Host | undefined} host without one, bare circles stand in for the site
 * @param {number} played how many moves come before those measured
 * @param {number} slowdown
 */
async function measure(browser, host, played, slowdown) {
  const { context, page, devtools } = await phone(browser, { serviceWorkers: "block" });
  const moves = endlessGame(played + MEASURED_MOVES);
  if (host) await page.goto(`${host.url}#/terni-lapilli?first=red&moves=${moves.slice(0, played).join(".")}`);
  else await page.evaluate(drawBareCircles);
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
    await page.waitForTimeout(PAUSE_MS);
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await context.close();
  return readTrace(traceEvents);
}

/**
 * The site early and late in a game, and the control that shows what the browser itself costs.
 * @param {Host} host @returns {[string, Host | undefined, number][]}
 */
function cases(host) {
  const span = (/** @type {number} */ played) => `moves ${played + 1} to ${played + MEASURED_MOVES}`;
  return [[span(0), host, 0], [span(1000), host, 1000], ["bare circles", undefined, 0]];
}

/** @param {Browser} browser @param {Host} host */
export async function clicks(browser, host) {
  for (const [name, site, played] of cases(host)) {
    const times = await measure(browser, site, played, SLOWDOWN);
    const work = times.map((time) => time.work);
    report(`${name}: work, median`, percentile(work, 0.5), "ms");
    report(`${name}: work, 95th percentile`, percentile(work, 0.95), "ms");
    report(`${name}: with the wait for a frame, 95th`, percentile(times.map((time) => time.elapsed), 0.95), "ms");
  }
}

/**
 * The same work as CPU time at full speed, which a busy computer disturbs far less. The cases take
 * turns, with the build in `LAPILLI_BASELINE` if there is one.
 * @param {Browser} browser @param {Host} host
 */
export async function cpu(browser, host) {
  const all = cases(host);
  const baseline = process.env.LAPILLI_BASELINE && (await SiteHost.start());
  if (baseline) {
    baseline.folders = { "/": String(process.env.LAPILLI_BASELINE) };
    all.push(["the baseline", baseline, 0]);
  }
  /** @type {number[][]} */
  const times = all.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, site, played]] of all.entries()) {
      times[index].push(...(await measure(browser, site, played, 1)).map((time) => time.cpu));
    }
  }
  if (baseline) baseline.stop();
  for (const [index, [name]] of all.entries()) {
    report(`${name}: CPU time, median`, percentile(times[index], 0.5), "ms");
    report(`${name}: CPU time, 95th percentile`, percentile(times[index], 0.95), "ms");
  }
  const [early, late, bare, before] = times.map((each) => percentile(each, 0.5));
  report("late in a game against early", (100 * late) / early, "%", 100 * MOST_GROWTH);
  report("against bare circles", (100 * early) / bare, "%");
  if (baseline) report("against the baseline", (100 * early) / before, "%", 100 * MOST_GROWTH);
}

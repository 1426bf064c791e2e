// Tells `trouble.js` of failures and of long waits.

const WAITING_MS = 3000;
const STALLED_MS = 12_000;

export const PARSED = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** How far each wait has come. @type {Map<symbol, Trouble>} */
const waits = new Map();

/** Told at once, whereas `trouble.js` needs the document. @type {Set<(trouble: Trouble | null) => void>} */
export const troubleWatchers = new Set();

/** @param {Trouble | null} trouble */
export async function report(trouble) {
  troubleWatchers.forEach((watcher) => watcher(trouble));
  await PARSED;
  dispatchEvent(new CustomEvent("lapilli-trouble", { detail: trouble }));
}

/** @param {unknown} error */
function isTrap(error) {
  return error instanceof WebAssembly.RuntimeError;
}

/** @param {unknown} error why a program did not start */
export function reportFailure(error) {
  console.error(error);
  report(isTrap(error) ? "crash" : "load");
}

export function reportTraps() {
  addEventListener("error", ({ error }) => isTrap(error) && report("crash"));
  addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && report("crash"));
}

function reportWaits() {
  const stages = [...waits.values()];
  report(stages.includes("stalled") ? "stalled" : (stages[0] ?? null));
}

/**
 * Shows that the page is waiting, and later offers to try again. The download is never given up,
 * since it may only be slow.
 * @template T @param {Promise<T>} download
 */
export function showWaitFor(download) {
  const wait = Symbol();
  /** @param {Trouble} stage */
  const reach = (stage) => {
    waits.set(wait, stage);
    reportWaits();
  };
  const timers = [setTimeout(reach, WAITING_MS, "waiting"), setTimeout(reach, STALLED_MS, "stalled")];
  return download.finally(() => {
    timers.forEach(clearTimeout);
    if (waits.delete(wait)) reportWaits();
  });
}

// Fetches and starts the three programs: the play page, the other pages and the engine.

import { ASSETS } from "./addresses.js";
import { PARSED, showWaitFor } from "./failures.js";
import { loadStyles } from "./looks.js";

/** WebKit hands a preloaded file only to a request made in just this way. */
const AS_PRELOADED = /** @type {const} */ ({ mode: "no-cors", credentials: "include" });

/** Each is called as a piece of a program arrives. @type {Set<() => void>} */
export const progressWatchers = new Set();

let hasStartedOne = false;

/** @param {Response} response */
async function followProgress(response) {
  const reader = response.clone().body?.getReader();
  while (reader && !(await reader.read()).done) progressWatchers.forEach((watcher) => watcher());
}

/** @param {string} name */
async function compile(name) {
  // A sandboxed frame has no origin, and could not read the answer to such a request.
  const response = await fetch(`${ASSETS}${name}_bg.wasm`, origin === "null" ? {} : AS_PRELOADED);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  if (progressWatchers.size) followProgress(response).catch(() => {});
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Gives a function that fetches a program and runs its `main`: once, or again after a failure.
 * @param {string} name
 * @param {() => unknown} [prepare] fetches what must also be there before it runs
 */
function program(name, prepare) {
  /** @type {Promise<void> | undefined} */
  let started;
  let failures = 0;
  const start = async () => {
    // A browser remembers a failed import, so each retry has its own address.
    const address = `${ASSETS}${name}.js${failures ? `?retry=${failures}` : ""}`;
    const [glue, module] = await Promise.all([import(address), compile(name), PARSED, prepare?.()]);
    await glue.default({ module_or_path: module });
  };
  return () =>
    (started ??= start().catch((error) => {
      started = undefined;
      failures += 1;
      throw error;
    }));
}

export const startApp = program("app");
const startMore = program("more", () => loadStyles("more.css"));

export function loadMore() {
  return showWaitFor(startMore());
}

/** True for one caller alone: the program that is to watch the window for both. */
export function isFirstProgram() {
  const isFirst = !hasStartedOne;
  hasStartedOne = true;
  return isFirst;
}

export function startWorker() {
  return new Worker(`${ASSETS}start-worker.js`);
}

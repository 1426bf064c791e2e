// What a visit costs before the first move: bytes, and time on a slow connection.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { buildName } from "../e2e/support/builds.js";
import { DIST } from "../e2e/support/host.js";
import { centres, percentile, phone, report } from "./shared.js";

/** @import { Browser, Host, Page } from "./shared.js" */

const VISITS = 5;
const FIRST_MOVE_KB = 210;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** Each file of the site, compressed as a host would do ahead of time. @type {Map<string, Buffer>} */
const compressed = new Map();

/** @param {string} path */
function brotli(path) {
  const file = join(DIST, path.replace(/\/$/, "/index.html"));
  const body = compressed.get(file) ?? brotliCompressSync(readFileSync(file));
  compressed.set(file, body);
  return body;
}

/** @param {string[]} paths */
function kilobytes(paths) {
  return paths.reduce((sum, path) => sum + brotli(path).length, 0) / 1000;
}

/** The paths that a first visit asks for before its first move. @param {Browser} browser @param {Host} host @param {string} locale */
async function firstLoad(browser, host, locale) {
  const { context, page } = await phone(browser, { locale });
  host.requests.length = 0;
  await page.goto(host.url, { waitUntil: "networkidle" });
  await centres(page);
  // A headless browser asks for no icon, but a visitor's does.
  const icon = `/${buildName()}/icons/icon.svg`;
  const paths = [...host.requests.filter((path) => path !== icon), icon];
  await context.close();
  return paths;
}

/** @param {Browser} browser @param {Host} host */
export async function bytes(browser, host) {
  const english = await firstLoad(browser, host, "en");
  for (const path of english) report(`  ${basename(path) || "index.html"}`, kilobytes([path]), "KB");
  report("before the first move, English", kilobytes(english), "KB", FIRST_MOVE_KB);
  for (const [locale, name] of Object.entries({ es: "Spanish", it: "Italian", ta: "Tamil" })) {
    const size = kilobytes(await firstLoad(browser, host, locale));
    report(`before the first move, ${name}`, size, "KB", FIRST_MOVE_KB);
  }
  for (const program of ["more", "worker"]) {
    report(`later: ${program}_bg.wasm`, kilobytes([`/${buildName()}/${program}_bg.wasm`]), "KB");
  }
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name));
  report("the whole site", kilobytes(files.map((file) => join(file.parentPath, file.name).slice(DIST.length))), "KB");
}

/** Runs in the page: asks for a click as soon as a point is free, and times the result. */
function watchLoading() {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += Reflect.get(entry, "value");
  }).observe({ type: "layout-shift", buffered: true });

  /** @type {Element | null} */
  let free = null;
  const result = new Promise((resolve) => {
    new MutationObserver(() => {
      if (free?.hasAttribute("data-piece")) resolve({ move: performance.now(), shift });
      if (free) return;
      free = document.querySelector("[data-point]:not([data-piece])");
      const box = free?.getBoundingClientRect();
      if (box) Reflect.get(globalThis, "clickAt")(box.x + box.width / 2, box.y + box.height / 2);
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  Object.assign(globalThis, { result });
}

/** @param {Page} page @param {string} url @returns {Promise<{ paint: number, move: number, shift: number }>} */
async function timeVisit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  return page.evaluate(async () => {
    const result = await Reflect.get(globalThis, "result");
    const paint = await new Promise((resolve) => {
      new PerformanceObserver((list) => {
        for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
      }).observe({ type: "paint", buffered: true });
    });
    return { ...result, paint };
  });
}

/** @param {Browser} browser @param {Host} host */
export async function loading(browser, host) {
  const firstPaths = await firstLoad(browser, host, "en");
  // Compress now, so that no visit waits for it.
  kilobytes(firstPaths);
  host.on(/./, (reply, { url = "" }) => {
    if (!firstPaths.includes(url)) return;
    reply.body = brotli(url);
    reply.headers["Content-Encoding"] = "br";
  });

  const first = [];
  const later = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const { context, page, devtools } = await phone(browser);
    await page.exposeFunction("clickAt", page.mouse.click.bind(page.mouse));
    await page.addInitScript(watchLoading);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    first.push(await timeVisit(page, host.url));
    await page.waitForSelector("html[data-offline]", { state: "attached" });
    // The host answers nothing, so the visit can only succeed with no round trip.
    const release = host.hold(/./);
    later.push(await timeVisit(page, host.url));
    release();
    await context.close();
  }
  for (const [name, visits] of Object.entries({ "first visit": first, "return visit": later })) {
    report(`${name}: first paint`, percentile(visits.map((each) => each.paint), 0.5), "ms");
    report(`${name}: first accepted move`, percentile(visits.map((each) => each.move), 0.5), "ms");
    report(`${name}: layout shift`, Math.max(...visits.map((each) => each.shift)), "", 0);
  }
}

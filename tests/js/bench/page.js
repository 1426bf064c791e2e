// Measures the release site in Chromium, as docs/performance.md describes.
// `node tests/js/bench/page.js [PART...]` measures what is in dist/ without building it.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../e2e/support/browsers.js";
import { Host } from "../e2e/support/host.js";
import { clicks, cpu } from "./clicks.js";
import { frames } from "./frames.js";
import { bytes, loading } from "./loading.js";
import { saved } from "./saved-games.js";
import { exhibit, idle, memory } from "./steady.js";

const parts = { bytes, loading, saved, clicks, cpu, frames, exhibit, idle, memory };
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in parts));
if (unknown) throw new Error(`"${unknown}" is not one of: ${Object.keys(parts).join(", ")}`);

const browser = await chromium.launch(chromiumOptions());
console.log(`Chromium ${browser.version()}`);
for (const [name, measure] of Object.entries(parts)) {
  if (wanted.length && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  const host = await Host.start();
  await measure(browser, host);
  host.stop();
}
await browser.close();

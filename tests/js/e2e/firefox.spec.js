// The main path in an ordinary Firefox. Playwright can drive only its own patched build, so
// Puppeteer does the driving here, over WebDriver BiDi.

import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxOptions } from "./support/browsers.js";
import { Host } from "./support/host.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies
  firefox: async ({}, use) => {
    const host = await Host.start();
    const browser = await puppeteer.launch({ browser: "firefox", ...firefoxOptions() });
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    await use({ page, host });
    await browser.close();
    host.stop();
    expect(errors).toEqual([]);
  },
});

test("in Firefox: play, undo, drag, reload, then the computer with no network", async ({ firefox: { page, host } }) => {
  test.slow();
  const shown = (selector) => page.waitForSelector(selector, { timeout: 60_000 });
  const point = (name) => `[data-point="${name}"]`;
  const centre = async (name) => {
    const { x, y, width, height } = await (await shown(point(name))).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const press = (name) => page.locator(`::-p-aria([name="${name}"][role="button"])`).click();

  await page.goto(`${host.url}#/terni-lapilli?first=red`);
  for (const name of ["n", "e", "s", "w", "ne", "se"]) {
    await page.mouse.click(...(await centre(name)));
    await shown(`${point(name)}[data-piece]`);
  }
  await press("Undo");
  await shown(`${point("se")}:not([data-piece])`);
  await press("Redo");
  await shown(`${point("se")}[data-piece="green"]`);

  await page.reload();
  await shown(`${point("se")}[data-piece="green"]`);
  await page.mouse.move(...(await centre("ne")));
  await page.mouse.down();
  await page.mouse.move(...(await centre("c")), { steps: 5 });
  await page.mouse.up();
  await shown('[role="status"][data-result="red"]');
  expect(await page.$eval("svg[data-board]", (board) => board.textContent)).toMatch(/Terni\s*Lapilli/i);

  await shown('html[data-offline="ready"]');
  host.down = true;
  await page.goto(`${host.url}index.html#/achi?first=red&computer=red&level=expert`);
  await shown(`[data-board="achi"] ${point("c")}[data-piece="red"]`);
  await page.evaluate(() => globalThis.lapilli.loadMore());
  expect(await page.$("#failure")).toBeNull();
});

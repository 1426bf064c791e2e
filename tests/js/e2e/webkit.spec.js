// The main paths in WebKit, the engine of Safari and of every browser on iOS.

import { webkitDriver } from "./support/browsers.js";
import { expect, play, point } from "./support/index.js";
import { hostTable, test as base } from "./support/remote.js";
import { withWebKit } from "./support/webkit.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies
  webkit: ({}, use) => withWebKit(use),
});

test.skip(!webkitDriver(), "WebKitWebDriver is not installed");
// One at a time: two that start together may pick the same virtual screen.
test.describe.configure({ mode: "default" });

test("in WebKit: play, undo, reload, drag to a win, and open the saved game", async ({ webkit, host }) => {
  const { driver } = webkit;
  await driver.get(`${host.url}#/terni-lapilli?first=red`);
  await webkit.play("n e s w ne se");
  await webkit.press("Undo");
  await webkit.find('[data-point="se"]:not([data-piece])');
  await webkit.press("Redo");
  await webkit.find('[data-point="se"][data-piece="green"]');

  await driver.navigate().refresh();
  const [from, to] = [await webkit.find('[data-point="ne"][data-piece]'), await webkit.find('[data-point="c"]')];
  await driver.actions().move({ origin: from }).press().move({ origin: to }).release().perform();
  await webkit.find('[role="status"][data-result="red"]');

  await driver.get(`${host.url}#/saved`);
  await webkit.click(".kept a");
  await webkit.find('[data-point="c"][data-piece="red"]');
});

test("in WebKit: the wasm is fetched once", async ({ webkit, host }) => {
  await webkit.driver.get(host.url);
  await webkit.find("[data-point]");
  expect(host.requests.filter((path) => path.endsWith("app_bg.wasm"))).toHaveLength(1);
});

test("in WebKit: a dialog has its colours, and closes", async ({ webkit, host }) => {
  await webkit.driver.get(host.url);
  await webkit.press("Menu");
  expect(await webkit.style("dialog[open]", "background-color")).toBe("rgb(255, 250, 240)");
  expect(await webkit.style("dialog[open]", "color")).toBe("rgb(51, 38, 26)");
  await webkit.press("Close");
  await webkit.find("body:not(:has(dialog[open]))");
});

test("in WebKit: the computer replies, with and without a table", async ({ webkit, host }) => {
  await webkit.driver.get(`${host.url}#/achi?first=red&computer=green&level=expert`);
  await webkit.play("c");
  await webkit.find('[data-point][data-piece="green"]');
  await webkit.driver.get(`${host.url}#/aadu-puli?first=goats&computer=goats&level=expert`);
  await webkit.find('[role="status"][data-turn="tigers"]');
});

test("in WebKit: a card is trailed, and the computer replies", async ({ webkit, host }) => {
  await webkit.driver.get(`${host.url}#/cassino?players=2&computer=2&level=expert`);
  await webkit.click('[data-place="hand"]');
  await webkit.press("Trail");
  await webkit.find(".card-plays li:nth-child(2)");
  await webkit.find('[role="status"][data-turn="1"]');
});

test("in WebKit: a guest plays a host who is in Chromium", async ({ webkit, page, server }) => {
  const { link } = await hostTable(page, server.url);
  await webkit.driver.get(link);
  await webkit.press("Join");
  await play(page, "c");
  await webkit.find('[data-point="c"][data-piece]');
  await webkit.play("n");
  await expect(point(page, "n")).toHaveAttribute("data-piece");
});

test("in WebKit: the sheet alone is printed, at true size, and fits Letter", async ({ webkit, host }) => {
  const MM_PER_PRINTED_PIXEL = 25.4 / 90;
  const millimetres = async (selector, side) => parseFloat(await webkit.style(selector, side)) * MM_PER_PRINTED_PIXEL;
  await webkit.driver.get(`${host.url}#/print/aadu-puli`);
  await webkit.find(".paper");
  // This driver cannot print, so the rules for paper are applied to the screen.
  await webkit.driver.executeScript(() => {
    const apply = (rule) => {
      if (rule.media?.mediaText === "print") rule.media.mediaText = "all";
      [...(rule.cssRules ?? [])].forEach(apply);
    };
    [...document.styleSheets].forEach(apply);
  });
  for (const part of [".page > .masthead", ".print-controls"]) expect(await webkit.style(part, "display")).toBe("none");
  expect(await millimetres(".paper-ruler", "width")).toBeCloseTo(50, 1);
  expect(await millimetres(".paper", "height")).toBeLessThanOrEqual(256);
});

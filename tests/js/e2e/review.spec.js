// Review with a mouse, on small screens, and when the engine or its table cannot be had.

import { alert, board, button, expect, expectNoAxe, open, status, test } from "./support/index.js";

/** O's first move loses, and X wins on the fifth. */
const LOST = "#/review/tic-tac-toe?first=x&moves=c.n.ne.e.sw";
const verdict = (page) => page.locator(".verdict");
const counter = (page) => page.locator(".counter");

async function reviewed(page, address, words = /at move|jump|mistake/) {
  await open(page, address);
  await expect(verdict(page)).toContainText(words);
}

test("in Aadu Puli Aattam an estimate says that it is one", async ({ page, host }) => {
  host.fail(/aadu-puli\.bin/);
  await open(page, "#/review/aadu-puli?first=goats&moves=c3.c4-c2.d3.d4-d2&result=goats-resigned&at=4");
  await expect(status(page)).toHaveAttribute("data-result", "tigers");
  await expect(alert(page)).toContainText("table did not load");
  await button(page, "Previous move").click();
  await expect(status(page)).toContainText("an estimate");
  await expectNoAxe(page);
});

test("without the computer it still steps, says so, and can try again", async ({ page, host }) => {
  const mend = host.fail(/worker_bg\.wasm/);
  await open(page, LOST);
  await expect(alert(page)).toContainText("could not be loaded");
  await page.keyboard.press("ArrowLeft");
  await expect(counter(page)).toHaveText("4 / 5");
  await expectNoAxe(page);
  mend();
  await button(page, "Try again").click();
  await expect(verdict(page)).toContainText("at move 2");
  await expect(counter(page)).toHaveText("4 / 5");
});

for (const [colorScheme, width, height] of [["light", 320, 568], ["dark", 1280, 800], ["light", 640, 360]]) {
  test(`at ${width} by ${height}, ${colorScheme}, the board and its buttons are in view with no axe violation`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await reviewed(page, "#/review/terni-lapilli?first=red&moves=c.n.ne.e.sw");
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Next move")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectNoAxe(page);
  });
}

test("after a mouse click on the board or the chart, the arrows still step", async ({ page }) => {
  await open(page, `${LOST}&at=2`);
  await page.locator("[data-point=se]").click();
  await page.keyboard.press("ArrowLeft");
  await expect(counter(page)).toHaveText("1 / 5");

  const { width, height } = await page.getByRole("slider").boundingBox();
  await page.getByRole("slider").click({ position: { x: width * 0.8, y: height / 2 } });
  await expect(counter(page)).toHaveText("4 / 5");
  await page.keyboard.press("ArrowLeft");
  await expect(counter(page)).toHaveText("3 / 5");
});

test("a review of Brainvita, and a bad link, have no axe violation", async ({ page }) => {
  await reviewed(page, "#/review/brainvita?moves=d6-d4.d3-d5.d1-d3.b4-d4.e4-c4.g4-e4");
  await expectNoAxe(page);
  await page.goto("./#/review/achi?first=red&moves=c.c");
  await expect(alert(page)).toBeVisible();
  await expectNoAxe(page);
});

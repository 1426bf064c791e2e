// Review: stepping through a game, and what it says about it.

import { alert, board, button, expect, expectNoAxe, open, pieces, play, point, status, test } from "./support/index.js";

/** O's first move loses, and X wins on the fifth. */
const LOST = "#/review/tic-tac-toe?first=x&moves=c.n.ne.e.sw";
const verdict = (page) => page.locator(".verdict");
const counter = (page) => page.locator(".counter");
const note = (page) => page.locator(".note");

async function reviewed(page, address, words = /at move|jump|mistake/) {
  await open(page, address);
  await expect(verdict(page)).toContainText(words);
}

test("a finished game leads to its review, which opens on the move that lost it", async ({ page }) => {
  await open(page, "#/tic-tac-toe?first=x&o=Bo");
  await play(page, "c n ne e sw");
  await button(page, "Review").click();
  await expect(verdict(page)).toContainText("Bo threw the game away at move 2.");
  expect(await pieces(page)).toEqual({ c: "x" });
  await expect(note(page)).toContainText("Bo played north, which loses in 3.");
  await expect(note(page)).toContainText("Better was north-east, which keeps the draw.");
  await expect(board(page).locator(".arrow.good")).toHaveCount(1);
  await expect(board(page).locator(".arrow.bad")).toHaveCount(1);
  await expect(page.getByRole("button", { name: /deciding mistake/ })).toHaveAttribute("aria-current", "step");
});

test("a missed block is explained as one", async ({ page }) => {
  await reviewed(page, "#/review/terni-lapilli?first=red&moves=c.n.ne.e.sw");
  await expect(note(page)).toContainText(/Red can answer south-west\. Better was south-west, which stops red.s line\./i);
});

test("buttons, keys, the chart and the list all step through the game", async ({ page }) => {
  await reviewed(page, LOST);
  await button(page, "Next move").click();
  await expect(status(page)).toContainText("X can force a win in 3.");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => pieces(page)).toEqual({ c: "x", n: "o", ne: "x" });
  await page.keyboard.press("End");
  await expect(status(page)).toHaveAttribute("data-result", "x");
  await expect(button(page, "Try again from here")).toBeDisabled();
  await page.keyboard.press("ArrowRight");
  await expect(counter(page)).toHaveText("5 / 5");
  await expect(button(page, "Next move")).toBeFocused();
  await button(page, "Start of the game").click();
  await expect(status(page)).toContainText("neither side can force a win");

  const chart = page.getByRole("slider", { name: "Who was winning at each move" });
  const { width, height } = await chart.boundingBox();
  await chart.click({ position: { x: width * 0.8, y: height / 2 } });
  await expect(counter(page)).toHaveText("4 / 5");
  await page.keyboard.press("ArrowLeft");
  await expect(chart).toHaveAttribute("aria-valuetext", /^3 \/ 5\. X can force a win in 2/);
  await page.getByRole("list", { name: "Moves" }).getByRole("button").last().click();
  await expect(counter(page)).toHaveText("5 / 5");
  await verdict(page).click();
  await expect(counter(page)).toHaveText("1 / 5");
});

test("trying again plays on against the computer, and Back returns to the same move", async ({ page }) => {
  await reviewed(page, LOST);
  await button(page, "Next move").click();
  await button(page, "Try again from here").click();
  await expect(button(page, "Undo")).toBeVisible();
  await play(page, "ne");
  await expect.poll(async () => Object.keys(await pieces(page)).length).toBe(4);
  await page.goBack();
  await expect(counter(page)).toHaveText("2 / 5");
});

test("a game against the computer is kept, reviewed and tried again as one", async ({ page }) => {
  await open(page, "#/tic-tac-toe?moves=c.n.ne&computer=x&level=expert");
  await play(page, "e");
  await button(page, "Review").click();
  await expect(page.getByRole("main")).toContainText("Computer can answer");
  await button(page, "Try again from here").click();
  await expect(page).toHaveURL(/computer=x&level=expert$/);
  await page.goto("./#/saved");
  await expect(page.locator(".kept")).toContainText("Computer (X) wins");
});

test("move values are marked by sign, and any move can be asked about", async ({ page }) => {
  await reviewed(page, LOST);
  await page.getByLabel(/Show move values/).check();
  await expect(board(page).locator(".badge")).toHaveText(["=", "=", "=", "=", "−3", "−3", "−3", "−3"]);
  await expect(point(page, "w")).toHaveAccessibleName(/loses in 3/);
  await point(page, "w").click();
  await expect(note(page)).toHaveText("Your idea, west: loses in 3.");
  expect(await pieces(page)).toEqual({ c: "x" });
  await point(page, "n").click();
  await expect(counter(page)).toHaveText("2 / 5");
});

test("in Brainvita it finds the jump after which one marble could no longer be left", async ({ page }) => {
  await reviewed(page, "#/review/brainvita?moves=d6-d4.d3-d5.d1-d3.b4-d4.e4-c4.g4-e4");
  await expect(verdict(page)).toContainText("After jump 6, you could no longer finish with one marble.");
  await expect(note(page)).toContainText("Better was e6 to e4");
  await expectNoAxe(page);
  await button(page, "Try again from here").click();
  await expect(button(page, "Solve")).toBeVisible();
  expect(Object.keys(await pieces(page))).toHaveLength(27);
});

test("in Aadu Puli Aattam an estimate says that it is one", async ({ page, host }) => {
  host.fail(/aadu-puli\.bin/);
  await open(page, "#/review/aadu-puli?first=goats&moves=c3.c4-c2.d3.d4-d2&result=goats-resigned&at=4");
  await expect(status(page)).toHaveAttribute("data-result", "tigers");
  await expect(alert(page)).toContainText("table did not load");
  await button(page, "Previous move").click();
  await expect(status(page)).toContainText("an estimate");
  await expectNoAxe(page);
});

test("a flawless game, an empty one and a very long one are all reviewed", async ({ page }) => {
  await reviewed(page, "#/review/tic-tac-toe?first=x&moves=c.nw.ne.sw.w.e.n.s.se", "no mistake");
  await expect(counter(page)).toHaveText("9 / 9");
  await reviewed(page, "#/review/rota", /No moves/);
  await reviewed(page, `#/review/rota?first=bronze&moves=s.ne.w.n.nw.sw${".s-se.ne-e.se-s.e-ne".repeat(250)}`);
  await expect(counter(page)).toContainText("/ 1006");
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

test("a bad link names its fault", async ({ page }) => {
  await page.goto("./#/review/chess");
  await expect(alert(page)).toContainText("chess");
  await page.goto("./#/review/achi?first=red&moves=c.c");
  await expect(alert(page)).toContainText(/move 2/i);
  await expectNoAxe(page);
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

test("after a mouse click on the board, the arrows still step", async ({ page }) => {
  await open(page, `${LOST}&at=2`);
  await page.locator("[data-point=se]").click();
  await page.keyboard.press("ArrowLeft");
  await expect(counter(page)).toHaveText("1 / 5");
});

test("a game of 10,000 moves is drawn a page at a time", async ({ page }) => {
  await reviewed(page, `#/review/rota?first=bronze&moves=s.ne.w.n.nw.sw${".s-se.ne-e.se-s.e-ne".repeat(2498)}&at=4950`);
  expect(await page.locator("#more *").count()).toBeLessThan(2000);
  await button(page, "Show later moves").click();
  await expect(counter(page)).toHaveText("5001 / 9998");
  await expect(page.locator(".steps-list li").first()).toContainText("5001");
});

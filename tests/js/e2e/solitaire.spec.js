// How peg solitaire's own screens look.

import { board, button, expect, expectNoAxe, open, status, test } from "./support/index.js";

test("on a phone, a figure and the game that follows are in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "#/position/french-solitaire");
  await button(page, "Large").click();
  await expect(board(page)).toBeInViewport({ ratio: 0.95 });
  await page.evaluate(() => scrollTo(0, 200));
  await button(page, "Play").press("Enter");
  await expect(button(page, "Menu")).toBeInViewport({ ratio: 1 });
});

test("choosing a start and setting up a position have no axe violation", async ({ page }) => {
  await open(page, "#/triangle-solitaire?finish=a1");
  await button(page, "New game").click();
  await expect(page.getByRole("dialog")).toContainText("Best possible: 1 marble, in a1.");
  await expectNoAxe(page);
  await open(page, "#/position/brainvita");
  await button(page, "Cross").click();
  await expect(status(page)).toHaveText("Best possible: 1 marble, in d4.");
  await expectNoAxe(page);
});

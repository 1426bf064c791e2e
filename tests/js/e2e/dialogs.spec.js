// Leaving a dialog with a mouse.

import { button, expect, open, test } from "./support/index.js";
import { choose } from "./support/play.js";

const dialog = (page) => page.getByRole("dialog");

test("selecting text and letting go outside leaves the dialog open, and a click outside closes it", async ({ page }) => {
  await page.goto("./#/saved");
  await button(page, "Paste").click();
  await page.getByRole("textbox").fill("Game: achi");
  await page.getByRole("textbox").hover();
  await page.mouse.down();
  await page.mouse.move(2, 2, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByRole("textbox")).toHaveValue("Game: achi");
  await page.mouse.click(2, 200);
  await expect(dialog(page)).toHaveCount(0);
});

test("Opponent's X changes nothing", async ({ page }) => {
  await open(page, "#/achi?first=red");
  await button(page, "Opponent").click();
  await choose(page, "Red", "Computer");
  await button(page, "Close").click();
  await expect(page.locator('[data-side="red"] input')).toHaveValue("Red");
});

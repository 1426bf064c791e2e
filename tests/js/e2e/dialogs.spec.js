// Dialogs, with a real mouse and keyboard.

import { button, expect, expectNoAxe, open, test } from "./support/index.js";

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

test("a player is named, and the name corrected, by keyboard alone", async ({ page }) => {
  const card = page.locator("[data-side=red]").getByRole("button");
  await open(page, "#/achi?first=red");
  await card.press("Enter");
  await page.getByRole("textbox").focus();
  await page.keyboard.type("Mary An");
  await page.keyboard.press("Enter");
  await expect(card).toHaveText("Mary An");
  await expect(card).toBeFocused();
  await page.keyboard.press("Enter");
  await expectNoAxe(page);
  await button(page, "Rename").press("Enter");
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("Mary Ann");
  await page.keyboard.press("Enter");
  await expect(card).toHaveText("Mary Ann");
});

// Opening and leaving dialogs, and where the keyboard's focus goes.

import { board, button, expect, open, play, point, status, test } from "./support/index.js";
import { QUICK_WIN, choose, occupied } from "./support/play.js";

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

for (const name of ["Menu", "Games", "How to play", "New game", "Share"]) {
  test(`Back closes ${name} and keeps the game; the next Back leaves it`, async ({ page }) => {
    await open(page, "#/rota");
    await open(page, "#/achi?first=red");
    await play(page, "c");
    await button(page, name).click();
    await expect(dialog(page)).toBeVisible();
    await page.goBack();
    await expect(dialog(page)).toHaveCount(0);
    await play(page, "n");
    await expect(occupied(page)).toHaveCount(2);
    await page.goBack();
    await expect(board(page)).toHaveAttribute("data-board", "rota");
  });
}

test("a dialog that was closed by its button costs no extra Back", async ({ page }) => {
  await open(page, "#/rota");
  await open(page, "#/achi?first=red");
  await button(page, "Menu").click();
  await button(page, "Close").click();
  await play(page, "c");
  await page.evaluate(() => history.back());
  await expect(board(page)).toHaveAttribute("data-board", "rota");
  await page.evaluate(() => history.forward());
  await expect(point(page, "c")).toHaveAttribute("data-piece", "red");
});

test("Opponent's X changes nothing", async ({ page }) => {
  await open(page, "#/achi?first=red");
  await button(page, "Opponent").click();
  await choose(page, "Red", "Computer");
  await button(page, "Close").click();
  await expect(page.locator('[data-side="red"] input')).toHaveValue("Red");
});

test("the focus outlasts Undo, Rematch and Next puzzle", async ({ page }) => {
  await open(page);
  await play(page, "c");
  await button(page, "Undo").press("Enter");
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(button(page, "Undo")).toBeFocused();
  await play(page, QUICK_WIN);
  await button(page, "Rematch").press("Enter");
  await expect(page.locator("[data-point]:focus")).toHaveCount(1);

  await open(page, "#/puzzles/today");
  const next = page.getByRole("link", { name: "Next puzzle" });
  await next.press("Enter");
  await expect(page.getByRole("heading", { name: /^Puzzle \d/ })).toBeVisible();
  await expect(next).toBeFocused();
});

test("against the computer, Claim draw stays after it has answered", async ({ page }) => {
  await open(page, "#/terni-lapilli?first=red&moves=n.ne.e.se.sw.nw.n-c.se-s.c-n.s-se.n-c.se-s.c-n&computer=red&level=novice");
  await play(page, "s-se");
  await expect(status(page)).not.toHaveAttribute("data-turn", "red");
  await button(page, "Claim draw").click();
  await expect(status(page)).toHaveAttribute("data-result", "draw");
});

test("Back never rewinds a game from a link, even after a dialog and a reload", async ({ page }) => {
  await open(page, "#/rota");
  await open(page, "#/tic-tac-toe?moves=c&x=Bob");
  await button(page, "Menu").click();
  await button(page, "Close").click();
  await play(page, "n e");
  await page.reload();
  await expect(occupied(page)).toHaveCount(3);
  await page.evaluate(() => history.back());
  await expect(board(page)).toHaveAttribute("data-board", "rota");
  await page.evaluate(() => history.forward());
  await expect(occupied(page)).toHaveCount(3);
});

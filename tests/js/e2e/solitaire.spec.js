// Peg solitaire's boards, starts and finishes, and positions set up by hand.

import { alert, board, button, expect, expectNoAxe, open, pieces, play, point, status, test } from "./support/index.js";
import { choose, note, occupied } from "./support/play.js";

test("New game chooses the board, the start and the finish, and says what is possible", async ({ page }) => {
  await open(page, "#/brainvita");
  await button(page, "New game").click();
  const prospect = page.locator(".prospect");
  await expect(prospect).toContainText("Best possible: 1 marble, in the centre.");
  await choose(page, "Board", "French");
  await page.getByLabel("Empty hole").selectOption("d4");
  await expect(prospect).toContainText("Best possible: 2 marbles.");
  await choose(page, "Board", "Triangle");
  await page.getByLabel("Finish in").selectOption("b3");
  await expect(prospect).toContainText("A finish in b3 is impossible");
  await expect(button(page, "Start")).toBeDisabled();
  await page.getByLabel("Finish in").selectOption("a1");
  await expect(prospect).toContainText("Best possible: 1 marble, in a1.");
  await expectNoAxe(page);
  await button(page, "Start").click();

  await expect(board(page)).toHaveAttribute("data-board", "triangle-solitaire");
  await play(page, "a3-a1 c3-a3 a1-c3 a4-a2 d4-b2 b5-b3 d5-b5 a5-c5");
  await page.reload();
  await play(page, "c5-c3 b2-d4 e5-c3");
  await expect(point(page, "c3")).toHaveAttribute("aria-pressed", "true");
  await play(page, "a3 a1");
  await expect(status(page)).toContainText("1 marble left, in a1. Perfect!");
  await expect(page.locator(".marbles")).toContainText("Jumps: 13 · Moves: 10Best unaided: perfect");

  await button(page, "Games").click();
  await expect(page.locator(".games a", { hasText: /Brainvita|solitaire/ })).toHaveCount(1);
});

test("a position is set up, shared and solved", async ({ page }) => {
  await open(page, "#/position/brainvita");
  await button(page, "Clear").click();
  await expect(status(page)).toContainText("no marble");
  await expect(button(page, "Play")).toBeDisabled();
  await button(page, "Large").click();
  await expect(status(page)).toHaveText(/^Best possible: 1 marble/);
  await button(page, "Cross").click();
  await point(page, "a4").click();
  await expect(occupied(page)).toHaveCount(7);
  await button(page, "Undo").click();
  await expect(status(page)).toHaveText("Best possible: 1 marble, in d4.");
  await page.reload();
  await expect(occupied(page)).toHaveCount(6);
  await expectNoAxe(page);

  await button(page, "Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(/#\/brainvita\?first=marble&empty=c7\..*&finish=d4$/);
  await button(page, "Close").click();
  await button(page, "Solve").click();
  await expect(status(page)).toHaveAttribute("data-result", "1", { timeout: 30_000 });
  expect(await pieces(page)).toEqual({ d4: "marble" });
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Set up a position" })).toBeVisible();
  await expect(occupied(page)).toHaveCount(6);
});

test("a start reaches hints, the review and the lesson, and a bad one is named", async ({ page }) => {
  await open(page, "#/french-solitaire?empty=d4");
  await expect(note(page)).toContainText("Best still possible: 2");
  await button(page, "Hint").click();
  await expect(note(page)).toContainText("leaves 2 at best");

  await open(page, "#/review/triangle-solitaire?finish=a1&moves=a3-a1.c5-a3.a4-a2.a1-a3.c3-a1");
  await expect(page.locator(".verdict")).toContainText(/After jump \d/);
  await open(page, "#/review/triangle-solitaire?finish=a1&moves=c3-a1.a3-c3.d4-b2.a1-c3.a5-a3.a2-a4.c5-a3.e5-c5.b5-d5.a4-a2.d5-b3.a2-c4.c3-c5&at=12");
  await expect(status(page)).toContainText("but not in a1");

  await open(page, "#/learn/triangle-solitaire?empty=a3&finish=a3");
  await expect(page.getByRole("heading", { name: "Leave one marble, in a3." })).toBeVisible();
  await expect(point(page, "a3")).not.toHaveAttribute("data-piece");

  for (const [address, cause] of [
    ["brainvita?empty=b2", "“b2” is unknown"],
    ["brainvita?finish=c1", "rules out every hole but d7, a4, d4, g4, d1"],
    ["french-solitaire?empty=d4&finish=d4", "always leaves two marbles or more"],
    ["triangle-solitaire?finish=b3", "no order of jumps ends there"],
  ]) {
    await open(page, `#/${address}`);
    await expect(alert(page)).toContainText(cause);
  }
});

test("a finish that only a search rules out is named on every page", async ({ page }) => {
  for (const kind of ["review", "print", "learn"]) {
    await page.goto(`./#/${kind}/triangle-solitaire?empty=b3&finish=b3`);
    await expect(page.locator(kind === "learn" ? "[data-lesson]" : `main.${kind}`).getByRole("alert")).toContainText("no order of jumps");
  }
  await expect(page.locator(".task")).not.toContainText("b3");
});

test("a start with no jump is no game, and a game on another board can be taken up again", async ({ page }) => {
  await open(page, "#/triangle-solitaire?empty=a2.b2.a3.b3.c3.a4.b4.c4.d4.a5.b5.c5.d5");
  await expect(status(page)).toContainText("No marble can jump");
  await expect(button(page, "Rematch")).toHaveCount(0);

  await open(page, "#/brainvita");
  await play(page, "d2-d4");
  await open(page, "#/french-solitaire");
  await button(page, "New game").click();
  await choose(page, "Board", "Brainvita");
  await expect(page.getByLabel("Finish in")).toHaveValue("d4");
  await page.getByRole("dialog").getByRole("link", { name: "My game" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(occupied(page)).toHaveCount(31);
});

test("on a phone, a figure and the game that follows are in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "#/position/french-solitaire");
  await button(page, "Large").click();
  await expect(board(page)).toBeInViewport({ ratio: 0.95 });
  await page.evaluate(() => scrollTo(0, 200));
  await button(page, "Play").press("Enter");
  await expect(button(page, "Menu")).toBeInViewport({ ratio: 1 });
});

test("par is Bergholt's solution, in 18 moves, and leads back to the game", async ({ page }) => {
  await open(page, "#/brainvita");
  await play(page, "d2-d4");
  await button(page, "New game").click();
  await page.getByRole("link", { name: "Par is 18 moves" }).click();
  await expect(page.getByRole("heading", { name: "Bergholt’s 18 moves" })).toBeVisible();
  await expect(page.locator(".steps-list small").filter({ hasText: /\d/ })).toHaveCount(18);
  await page.keyboard.press("End");
  await expect(page.getByText("Jumps: 31 · Moves: 18")).toBeVisible();
  expect(await pieces(page)).toEqual({ d4: "marble" });
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(occupied(page)).toHaveCount(31);
});

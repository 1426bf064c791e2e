// A newcomer's first minute: the first screen, lessons, explanations and history.

import { alert, board, button, expect, expectNoAxe, open, play, point, status, test } from "./support/index.js";
import { GAMES, QUICK_WIN, expectAllInView, note, occupied, switchInMenu } from "./support/play.js";

test.use({ viewport: { width: 360, height: 640 } });

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("a first visit states the goal and offers the computer, which answers a move already made", async ({ page }) => {
  await open(page);
  await expect(note(page)).toContainText("three in a line through the centre");
  await expect(link(page, "Learn to play")).toHaveAttribute("href", "#/learn/terni-lapilli");
  await expect(button(page, "Games").getByText("Games")).toBeInViewport();
  await expectAllInView(page);
  await expectNoAxe(page);
  await play(page, "c");
  await button(page, "Play the computer").click();
  await expect(occupied(page)).toHaveCount(2);
  await expect(page.locator(".players")).toContainText("Novice");
});

test("the welcome is gone once a game has been played", async ({ page }) => {
  await open(page);
  await play(page, QUICK_WIN);
  await button(page, "Rematch").click();
  await page.reload();
  await expect(status(page)).toHaveAttribute("data-turn");
  await expect(button(page, "Play the computer")).toHaveCount(0);
});

test("the wheel's lesson is played by keyboard, refuses another move, and saves no game", async ({ page }) => {
  await open(page, "#/learn/terni-lapilli");
  await expect(page.locator("[data-lesson]").locator(board(page))).toBeVisible();
  await point(page, "s").press("Enter");
  await expect(note(page)).toContainText("follow the mark: centre");
  await expectNoAxe(page);
  for (const move of ["c", "e", "sw", "e-ne"]) {
    await expect(page.locator(".arrow.good")).toHaveCount(1);
    for (const name of move.split("-")) await point(page, name).press("Enter");
  }
  await expect(status(page)).toContainText("You won");
  await expectNoAxe(page);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("moves");
  await link(page, "Play a game").click();
  await expect(page).toHaveURL(/#\/terni-lapilli$/);
});

test("a puzzle leads to its game's lesson and back, and the list keeps its shelf open", async ({ page }) => {
  await page.goto("./#/puzzles");
  await page.locator("summary", { hasText: "Achi" }).click();
  await page.locator("details[open] a").first().click();
  const puzzle = page.url();
  await link(page, "Learn to play").click();
  await expect(page.locator('[data-lesson="achi"]')).toBeVisible();
  await link(page, "Back to the game").click();
  await expect(page).toHaveURL(puzzle);
  await link(page, "All puzzles").click();
  await expect(page.locator("details[open] summary")).toHaveText(/Achi/);
});

test("a link to a puzzle that has left the list still opens it", async ({ page }) => {
  await open(page, "#/puzzles/53a5bc");
  await expect(board(page)).toHaveAttribute("data-board", "brainvita");
});

test("a line that does not win, and an ending, are explained as they happen", async ({ page }) => {
  for (const [address, move, words] of [
    ["terni-lapilli?first=red&moves=nw.c.n.s", "ne", "Three on the rim do not win"],
    ["rota?first=bronze&moves=nw.c.n.s", "ne", "Three on the rim do not win"],
    ["nine-holes?first=red&moves=c.n.ne.e", "sw", "A diagonal does not win"],
    ["brainvita?moves=d2-d4.d5-d3.b4-d4.e4-c4.g4-e4", "d7-d5", "No marble can jump"],
  ]) {
    await open(page, `#/${address}`);
    await expect(board(page)).toHaveAttribute("data-board", address.split("?")[0]);
    await play(page, move);
    await expect(note(page)).toContainText(words);
  }
});

test("threats are marked against Novice, and otherwise by a setting", async ({ page }) => {
  await open(page, "#/tic-tac-toe?moves=c.n.ne&computer=x&level=novice");
  await expect(page.locator(".threat")).toHaveCount(1);
  await expect(note(page)).toHaveText("Computer threatens to win: south-west.");
  await open(page, "#/aadu-puli?moves=b3.c4-c3");
  await expect(point(page, "b3")).toBeVisible();
  await expect(page.locator(".threat")).toHaveCount(0);
  await switchInMenu(page, "Mark threats");
  await expect(note(page)).toHaveText("A tiger can take a goat: b3.");
});

test("Brainvita's hint gives its reason, and says when one marble can no longer be left", async ({ page }) => {
  await open(page, "#/brainvita?moves=d2-d4");
  await button(page, "Hint").click();
  await expect(note(page)).toContainText("can leave one marble, in the centre");
  await open(page, "#/brainvita?moves=d2-d4.d5-d3.b4-d4.d3-d5");
  await expect(occupied(page)).toHaveCount(28);
  await button(page, "Solve").click();
  await expect(note(page)).toContainText("can no longer finish with one marble");
});

test("the points are named in review and by a setting, and pointing at a move shows it", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const names = page.locator(".coordinates text");
  await open(page, "#/aadu-puli?moves=b3.c4-c3");
  await expect(names).toHaveCount(0);
  await switchInMenu(page, "Show the points’ names");
  await expect(names).toHaveCount(23);
  await page.getByRole("listitem").last().hover();
  await expect(page.locator(".pointed")).toHaveCount(1);
  await switchInMenu(page, "Show the points’ names", false);
  await expect(page.locator(".pointed")).toHaveCount(0);

  await open(page, `#/review/rota?first=bronze&moves=s.ne.w.n.nw.sw${".s-se.ne-e.se-s.e-ne".repeat(20)}&at=0`);
  await expect(names).toHaveCount(9);
  await page.keyboard.press("End");
  await expect(page.locator("[aria-current=step]")).toBeInViewport();
  await expect(page.getByRole("slider")).toBeInViewport();
});

test("the review points out a goat given away in a game that is still drawn", async ({ page }) => {
  await open(page, "#/review/aadu-puli?moves=c3.c4-c2");
  await expect(page.locator(".verdict")).toContainText("at move 1");
  await expect(note(page)).toContainText("lets a tiger capture");
});

for (const locale of ["en", "ta"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("each history names its sources, and prints with its board on one page", async ({ page }) => {
      for (const game of GAMES) {
        await page.goto(`./#/history/${game}`);
        await expect(page.locator(`.history > figure`).getByRole("img", { includeHidden: true })).toBeVisible();
        await expect(page.getByRole("listitem").first()).toBeVisible();
        const pages = String(await page.pdf({ format: "Letter" })).match(/\/Type\s*\/Page\b/g);
        expect(pages, game).toHaveLength(1);
      }
      await expectNoAxe(page);
    });
  });
}

test("an unknown game's lesson or history is named", async ({ page }) => {
  for (const kind of ["learn", "history"]) {
    await page.goto(`./#/${kind}/chess`);
    await expect(alert(page)).toContainText("chess");
  }
});

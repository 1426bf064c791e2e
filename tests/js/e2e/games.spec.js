// What is particular to each of the wheel's relatives.

import { alert, board, button, expect, open, pieces, play, point, status, test } from "./support/index.js";
import { GAMES, QUICK_WIN, REPEATED, note, occupied, score, switchInMenu, turn } from "./support/play.js";

/** Five jumps, after which only `d7-d5` ends the game. */
const DEAD_END = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4";

test("the picker shows every game, and each keeps its own game and score", async ({ page }) => {
  const pick = async (name, slug) => {
    await button(page, "Games").click();
    await expect(page.getByRole("dialog").locator("a svg.board")).toHaveCount(GAMES.length);
    await page.getByRole("link", { name }).click();
    await expect(board(page)).toHaveAttribute("data-board", slug);
  };
  await open(page);
  const winner = await turn(page);
  await play(page, QUICK_WIN);
  await pick(/^Achi/, "achi");
  await expect(score(page, winner)).toHaveText("0");
  await play(page, "sw");
  await pick(/^Terni Lapilli/, "terni-lapilli");
  await expect(score(page, winner)).toHaveText("2");
  await page.reload();
  await pick(/^Achi/, "achi");
  expect(Object.keys(await pieces(page))).toEqual(["sw"]);
});

test("Rota starts with a toss and never ties", async ({ page }) => {
  await open(page, "#/rota");
  await expect(page.locator(".toss .heads")).toHaveAttribute("href", `#piece-${await turn(page)}`);
  await expect(status(page)).toContainText("wins the toss");
  await open(page, `#/rota?first=bronze&moves=${REPEATED}`);
  await button(page, "Start again").click();
  await expect(occupied(page)).toHaveCount(0);
  for (const side of ["bronze", "silver"]) await expect(score(page, side)).toHaveText("0");
});

test("in tic-tac-toe a rematch swaps the tokens, and the score follows the person", async ({ page }) => {
  await open(page, "#/tic-tac-toe");
  await play(page, QUICK_WIN);
  await button(page, "Rematch").click();
  await expect(status(page)).toHaveText("Player 2’s turn: place an X.");
  await play(page, "c ne n s w e se nw sw");
  await expect(status(page)).toHaveAttribute("data-result", "draw");
  await expect(page.locator(".score > :last-child")).toHaveText(["3", "1"]);
  await expect(score(page, "o")).toHaveText("3");
});

test("Theme changes the look, which is remembered for that game", async ({ page }) => {
  for (const [game, look] of [["terni-lapilli", /look-wood/], ["brainvita", /marbles-ember/]]) {
    await open(page, `#/${game}`);
    await expect(board(page)).toHaveAttribute("data-board", game);
    await button(page, "Theme").click();
    await page.reload();
    await expect(board(page)).toHaveClass(look);
  }
});

test("a move makes a sound, until the site is muted", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.sounded = "";
      start.call(this, when);
    };
  });
  await open(page);
  await play(page, "c");
  await expect(page.locator("html")).toHaveAttribute("data-sounded");
  await switchInMenu(page, "Sound", false);
  await page.reload();
  await page.evaluate(() => {
    globalThis.asked = [];
    globalThis.lapilli.sound = (name) => globalThis.asked.push(name);
  });
  await play(page, "n");
  await switchInMenu(page, "Sound");
  await play(page, "e s w");
  expect(await page.evaluate(() => globalThis.asked)).toEqual(["place", "place", "win"]);
});

test("embedded, the board stands alone", async ({ page }) => {
  await open(page, "index.html?embed#/rota");
  await expect(page.locator("button:visible, input:visible")).toHaveCount(0);
  await play(page, QUICK_WIN);
  await expect(button(page, "Rematch")).toBeInViewport();

  await open(page, "#/aadu-puli?embed&first=goats");
  await play(page, "c3");
  await page.reload();
  await expect(page.getByText("14 to place")).toBeVisible();
  await expect(button(page, "Menu")).toBeHidden();
  await button(page, "Start again").click();
  await expect(occupied(page)).toHaveCount(3);
});

test("Aadu Puli Aattam shows captures, goats to place and trapped tigers", async ({ page }) => {
  await open(page, "#/aadu-puli");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("ஆடுபுலி ஆட்டம்");
  await play(page, "c3");
  await point(page, "c4").click();
  await expect(page.locator(".target")).toHaveCount(2);
  await expect(page.locator(".target.jump")).toHaveCount(1);
  await point(page, "c2").click();
  await expect(page.locator("[data-side=goats]")).toContainText("14 to place");
  await expect(page.locator("[data-side=tigers]")).toContainText("Goats captured:1/5");
  await open(page, "#/aadu-puli?moves=e4.c4-b4.b3.d4-c4.c3.b4-a4.a2.c4-b4.c2.apex-c4.d4.a4-a3.apex.b4-a4.b4");
  await expect(page.locator("[data-side=goats]")).toContainText("3/3");
  await expect(status(page)).toHaveAttribute("data-result", "goats");
  await open(page, "#/aadu-puli?moves=b1.c4-c2");
  await expect(alert(page)).toContainText("jumps only over a goat");
});

test("after 30 moves each, Rematch draws and reverses the roles", async ({ page }) => {
  const goats = "b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3".split(" ");
  const moves = Array.from({ length: 30 }, (_, n) => [goats[n] ?? (n % 2 ? "f2-f3" : "f3-f2"), n % 2 ? "b4-apex" : "apex-b4"]).flat();
  await open(page, `#/aadu-puli?moves=${moves.slice(0, 59).join(".")}`);
  await expect(button(page, "Rematch")).toHaveCount(0);
  await play(page, moves[59]);
  await button(page, "Rematch").click();
  await expect(page.locator(".score > :last-child")).toHaveText(["1", "1"]);
  await expect(status(page)).toHaveText("Player 2 to play: place a goat.");
});

test("without its table the computer plays on, and says so", async ({ page, host }) => {
  host.fail(/aadu-puli\.bin/);
  await open(page, "#/aadu-puli?first=goats&computer=goats&level=expert");
  await expect(status(page)).toHaveAttribute("data-turn", "tigers");
  await expect(note(page)).toContainText("plays on without it");
});

test("Brainvita judges the result, and keeps the best unaided one", async ({ page }) => {
  await open(page, "#/brainvita");
  await play(page, `${DEAD_END} d7-d5`);
  await expect(status(page)).toHaveAttribute("data-result", "26");
  await expect(status(page)).toContainText("26 marbles left");
  await button(page, "Rematch").click();
  await page.reload();
  await expect(occupied(page)).toHaveCount(32);
  await expect(page.getByText("Best unaided: 26 left")).toBeVisible();
});

test("in Brainvita, Hint plays one move and Solve the rest", async ({ page }) => {
  await open(page, "#/brainvita");
  await button(page, "Hint").click();
  await expect(occupied(page)).toHaveCount(31);
  await button(page, "Solve").click();
  await expect.poll(() => occupied(page).count()).toBeLessThan(30);
  await button(page, "Stop").click();
  const left = await occupied(page).count();
  await button(page, "Undo").click();
  await expect(occupied(page)).toHaveCount(left + 1);
  await button(page, "Solve").click();
  await expect(status(page)).toHaveAttribute("data-result", "1", { timeout: 60_000 });
  expect(await pieces(page)).toEqual({ d4: "marble" });
  await expect(page.getByText("No unaided result yet")).toBeVisible();
});

test("the best still possible is shown, with a way back to one marble", async ({ page }) => {
  await open(page, "#/brainvita");
  await page.getByRole("checkbox", { name: "Show best still possible" }).check();
  await expect(note(page)).toHaveText("Best still possible: 1");
  await play(page, "d2-d4 d5-d3 b4-d4 d3-d5");
  await expect(note(page)).toHaveText(/Best still possible: [2-9]/);
  await button(page, "Go back").click();
  await expect(note(page)).toHaveText("Best still possible: 1");
  await expect(occupied(page)).toHaveCount(29);
});

test("without its solver, Brainvita says so and is played by hand", async ({ page, host }) => {
  host.fail(/worker/);
  await open(page, "#/brainvita");
  await button(page, "Solve").click();
  await expect(alert(page)).toContainText("could not be loaded");
  await play(page, "d2-d4");
});

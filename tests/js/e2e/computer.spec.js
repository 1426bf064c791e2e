// The computer as an opponent and an adviser.

import { alert, board, button, expect, open, pieces, play, point, status, test } from "./support/index.js";
import { MOVING, choose, note, occupied, switchInMenu } from "./support/play.js";

const AGAINST_GREEN = "#/achi?first=red&computer=green&level=expert";

/** Keeps the computer thinking, by holding back its script, until the returned function is called. */
async function holdWorker(page) {
  let release;
  const released = new Promise((resolve) => { release = resolve; });
  await page.context().route(/start-worker/, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

/** A hint is answered after every earlier question, so by then an old answer would have landed. */
async function outwaitWorker(page) {
  await button(page, "Hint").click();
  await expect(note(page)).toContainText("Hint:");
}

test("nothing moves out of turn while it thinks", async ({ page }) => {
  const release = await holdWorker(page);
  await open(page, AGAINST_GREEN);
  await play(page, "c");
  await point(page, "n").click();
  await expect(note(page)).toContainText("not your turn");
  await expect(occupied(page)).toHaveCount(1);
  release();
  await expect(status(page)).toHaveAttribute("data-turn", "red");
  await expect(occupied(page)).toHaveCount(2);
});

for (const [name, interrupt] of Object.entries({
  undo: (page) => button(page, "Undo").click(),
  "a new game": async (page) => {
    await button(page, "New game").click();
    await choose(page, "Green", "Person");
    await button(page, "Start").click();
  },
  "another game": async (page) => {
    await button(page, "Games").click();
    await page.getByRole("link", { name: "Nine Holes" }).click();
    await expect(board(page)).toHaveAttribute("data-board", "nine-holes");
  },
})) {
  test(`its old answer never lands after ${name}`, async ({ page }) => {
    const release = await holdWorker(page);
    await page.clock.install();
    await open(page, AGAINST_GREEN);
    await play(page, "c");
    await interrupt(page);
    release();
    await outwaitWorker(page);
    await page.clock.runFor(5000);
    expect(await pieces(page)).toEqual({});
  });
}

test("undo takes back the player's own move too", async ({ page }) => {
  await open(page, AGAINST_GREEN);
  await play(page, "ne");
  await expect(occupied(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(occupied(page)).toHaveCount(0);
  await expect(status(page)).toHaveAttribute("data-turn", "red");
});

test("a blocked side loses or passes, person or computer", async ({ page }) => {
  const before = "moves=e.c.n.nw.ne";
  await open(page, `#/nine-holes?first=red&${before}&computer=red`);
  await play(page, "se");
  await expect(status(page)).toContainText("Computer cannot move");
  await expect(status(page)).toHaveAttribute("data-result", "green");
  await open(page, `#/nine-holes?first=red&${before}&computer=green&level=expert`);
  await expect(status(page)).toContainText("Red cannot move");
  await open(page, `#/nine-holes?first=red&rules=blocked-passes&${before}&computer=red`);
  await play(page, "se");
  await expect(status(page)).toContainText("Computer cannot move and passes");
  await expect(status(page)).toHaveAttribute("data-turn", "green");
});

test("it finishes a won game, here against itself", async ({ page }) => {
  await open(page, "#/achi?first=red&computer=both&level=expert");
  await expect(status(page)).toHaveAttribute("data-result", "red", { timeout: 60_000 });
  await expect(page.locator(".moves li")).toHaveCount(9);
});

test("if it cannot load, the page says so, plays on by hand, and can try again", async ({ page }) => {
  await page.context().route(/worker/, (route) => route.abort());
  await open(page, AGAINST_GREEN);
  await play(page, "c");
  await expect(alert(page)).toContainText("computer could not be loaded");
  await button(page, "Opponent").click();
  await choose(page, "Green", "Person");
  await button(page, "Done").click();
  await play(page, "n");
  await button(page, "Hint").click();
  await expect(alert(page)).toContainText("computer could not be loaded");
  await page.context().unrouteAll();
  await button(page, "Try again").click();
  await expect(note(page)).toContainText("Hint:");
});

test("it takes either side, and its level changes in mid-game", async ({ page }) => {
  await open(page, "#/terni-lapilli?first=red&moves=c.n");
  await button(page, "Opponent").click();
  await choose(page, "Red", "Computer");
  await expect(page.getByRole("radio", { name: "Normal" })).toBeChecked();
  await choose(page, "Level", "Novice");
  await button(page, "Done").click();
  await expect(occupied(page)).toHaveCount(3);
  await expect(page.locator("[data-side=red]")).toContainText("Novice");
});

test("a hint draws a best move and gives its reason", async ({ page }) => {
  for (const [link, reason] of [
    ["#/achi?first=red", "centre wins in 5"],
    ["#/tic-tac-toe?moves=c.ne.n", "south stops X’s line"],
    ["#/tic-tac-toe?moves=ne", "centre is the only move that does not lose"],
  ]) {
    await open(page, link);
    await expect(note(page)).toBeEmpty();
    await button(page, "Hint").click();
    await expect(note(page)).toHaveText(`Hint: ${reason}.`);
    await expect(page.locator(".arrow")).toHaveCount(1);
  }
});

test("move values mark every legal move by sign", async ({ page }) => {
  await open(page, "#/achi?first=red");
  await switchInMenu(page, "Show move values");
  await expect(page.locator(".badge")).toHaveText(["+5", "=", "=", "=", "=", "−4", "−4", "−4", "−4"]);
  await expect(point(page, "c")).toHaveAccessibleName("centre, empty, wins in 5");
  await open(page, MOVING);
  await expect(page.locator(".badge")).toHaveCount(5);
});

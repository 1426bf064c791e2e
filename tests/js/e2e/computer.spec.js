// The computer, when its worker is slow or cannot be had.

import { alert, board, button, expect, open, pieces, play, test } from "./support/index.js";
import { choose, note, tapCard } from "./support/play.js";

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

for (const [name, interrupt] of Object.entries({
  undo: (page) => button(page, "Undo").click(),
  "a new game": async (page) => {
    await button(page, "New game").click();
    await choose(page, "Green", "Person");
    await button(page, "Start").click();
  },
  "another game": async (page) => {
    await page.getByRole("link", { name: "Games", exact: true }).click();
    await page.getByRole("link", { name: "Nine Holes", exact: true }).click();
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

test("if it cannot load, the page says so, plays on by hand, and can try again", async ({ page }) => {
  await page.context().route(/worker/, (route) => route.abort());
  await open(page, AGAINST_GREEN);
  await play(page, "c");
  await expect(alert(page)).toContainText("computer could not be loaded");
  await tapCard(page, "green");
  await button(page, "Guest").click();
  await play(page, "n");
  await button(page, "Hint").click();
  await expect(alert(page)).toContainText("computer could not be loaded");
  await page.context().unrouteAll();
  await button(page, "Try again").click();
  await expect(note(page)).toContainText("Hint:");
});

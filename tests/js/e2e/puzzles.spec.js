// Puzzles: the list, solving one, the puzzle of the day, and saved progress.

import { readFileSync } from "node:fs";
import { alert, board, button, expect, expectNoAxe, open, pieces, play, point, status, test } from "./support/index.js";

const KEY = "terni-lapilli/puzzles";
const PUZZLES = readFileSync(new URL("../../../crates/engine/src/puzzles/list.txt", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => ({ game: line.split("?")[0], ...Object.fromEntries(new URLSearchParams(line.split("?")[1])) }));

const find = (game, goal, grade = "easy") => PUZZLES.find((each) => each.game === game && each.goal === goal && each.grade === grade);
const stored = (page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);
const HOLD = find("tic-tac-toe", "hold");

async function solve(page, { game, solution }) {
  for (const [index, move] of solution.split(".").entries()) {
    if (game === "brainvita" || index % 2 === 0) await play(page, move);
    else await expect(status(page)).toContainText("Find the next move");
  }
  await expect(status(page)).toContainText("Solved!");
}

async function openAndSolve(page, puzzle) {
  await open(page, `#/puzzles/${puzzle.id}`);
  await solve(page, puzzle);
}

for (const puzzle of [find("terni-lapilli", "win", "medium"), HOLD, find("aadu-puli", "win"), find("brainvita", "centre")]) {
  test(`a puzzle of ${puzzle.game} is solved on the board, and stays solved after a reload`, async ({ page }) => {
    await openAndSolve(page, puzzle);
    await expectNoAxe(page);
    await page.getByRole("link", { name: "All puzzles" }).click();
    await page.reload();
    await page.getByText(/^1 of \d+ solved/).click();
    await expect(page.locator(`a[href$="${puzzle.id}"]`)).toHaveAccessibleName(/Solved/);
  });
}

test("a wrong move is refused with the reason, and the puzzle goes on", async ({ page }) => {
  await open(page, `#/puzzles/${HOLD.id}`);
  const before = await pieces(page);
  await page.locator(`[data-point]:not([data-piece], [data-point="${HOLD.solution}"])`).first().click();
  await expect(page.locator(".note")).toContainText("that loses");
  await expect(board(page).locator(".arrow.bad")).toHaveCount(1);
  expect(await pieces(page)).toEqual(before);
  await expectNoAxe(page);
  await point(page, HOLD.solution).press("Enter");
  await expect(status(page)).toContainText("Solved!");
  await page.getByRole("link", { name: "Next puzzle" }).click();
  await expect(status(page)).not.toContainText("Solved!");
});

test("a puzzle solved with a hint counts once it is solved without", async ({ page }) => {
  await open(page, `#/puzzles/${HOLD.id}`);
  await button(page, "Hint").click();
  await expect(board(page).locator(".arrow.good")).toHaveCount(1);
  await solve(page, HOLD);
  expect(await stored(page)).toBeNull();
  await button(page, "Start again").click();
  await solve(page, HOLD);
  expect(await stored(page)).toBe(`1 ${HOLD.id}`);
});

for (const [timezoneId, daysFromUtc] of [["Pacific/Auckland", 0], ["America/Los_Angeles", -1]]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the puzzle of the day follows the player's own date", async ({ page }) => {
      for (const day of [21_000, 21_001]) {
        await page.clock.setFixedTime(day * 86_400_000 + 3_600_000);
        await page.goto("./#/puzzles");
        await page.getByRole("link", { name: /Puzzle of the day/ }).click();
        await solve(page, PUZZLES[((day + daysFromUtc) * 7919) % PUZZLES.length]);
      }
    });
  });
}

test("two tabs add to each other's progress", async ({ page, context }) => {
  const [other, second] = [await context.newPage(), find("achi", "hold")];
  await open(other, `#/puzzles/${second.id}`);
  await openAndSolve(page, HOLD);
  await solve(other, second);
  expect((await stored(other)).split(" ").sort()).toEqual(["1", HOLD.id, second.id].sort());
});

test("with storage blocked, puzzles play and one note says that nothing is saved", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } }));
  await openAndSolve(page, HOLD);
  await expect(page.locator(".note")).toContainText("not saving");
  await page.getByRole("link", { name: "All puzzles" }).click();
  await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
});

test("progress from a newer version is kept aside, and the page says so", async ({ page }) => {
  await page.addInitScript((key) => localStorage.setItem(key, "2 something new"), KEY);
  await page.goto("./#/puzzles");
  await expect(page.getByText("It is kept aside.")).toBeVisible();
  await openAndSolve(page, HOLD);
  expect(await stored(page, `${KEY}-unreadable`)).toBe("2 something new");
});

test("an unknown puzzle is named, above the list", async ({ page }) => {
  await page.goto("./#/puzzles/<b>nine");
  await expect(alert(page)).toContainText("<b>nine");
  await expect(page.getByRole("link", { name: /Puzzle of the day/ })).toBeVisible();
});

for (const [colorScheme, width, height] of [["light", 320, 568], ["dark", 1280, 800], ["light", 640, 360]]) {
  test(`at ${width} by ${height}, ${colorScheme}, the list and a puzzle fit with no axe violation`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await page.goto("./#/puzzles");
    await page.getByRole("heading", { name: "Aadu Puli Aattam" }).click();
    await expectNoAxe(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await page.getByRole("link", { name: "25: Win in 4" }).click();
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
    await expectNoAxe(page);
  });
}

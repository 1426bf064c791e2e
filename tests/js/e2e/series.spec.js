// Players, games and scores across pages, reloads and links. The model's own tests go through the rest.

import { readFileSync } from "node:fs";
import { button, expect, open, pieces, play, playable, point, status, test } from "./support/index.js";
import { QUICK_WIN, choose, note, occupied, score, turn } from "./support/play.js";

const SOLITAIRE = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5";
const back = (page) => page.getByRole("link", { name: "Back to the game" });
const name = (page, side) => page.locator(`[data-side="${side}"] input`);

async function savedGames(page) {
  await page.goto("./#/saved");
  await expect(page.getByRole("heading", { name: "Saved games" })).toBeVisible();
  return page.getByRole("listitem");
}

test("what the first release stored opens whole", async ({ page }) => {
  const lines = readFileSync(new URL("../../fixtures/storage-1.txt", import.meta.url), "utf8").trim().split("\n");
  await page.goto("./config.json");
  await page.evaluate((lines) => {
    for (const [, key, text] of lines.map((line) => /(\S+) (.*)/.exec(line))) {
      (key.startsWith("visit/") ? sessionStorage : localStorage).setItem(`terni-lapilli/${key}`, text.replaceAll("\\n", "\n"));
    }
  }, lines);
  await open(page, "#/tic-tac-toe");
  await expect(name(page, "x")).toHaveValue("José");
  for (const side of ["x", "o"]) await expect(score(page, side)).toHaveText("2");
  await open(page, "#/brainvita");
  await expect(page.getByText("Best unaided: 26 left")).toBeVisible();
  await expect(await savedGames(page)).toHaveCount(5);
});

test("a result stands when the sides are swapped after it", async ({ page }) => {
  await open(page, "#/tic-tac-toe?first=x&moves=c.n.nw.se.sw&computer=x&level=expert");
  await play(page, "w");
  await expect(status(page)).toHaveAttribute("data-result", "x");
  await button(page, "Opponent").click();
  await choose(page, "X", "Person");
  await choose(page, "O", "Computer");
  await button(page, "Done").click();
  await expect(status(page)).toContainText("Computer (X) wins");
  await expect(note(page)).toContainText("Next game");
  await button(page, "Rematch").click();
  await expect(name(page, "o")).toHaveValue("Computer");
  await expect(score(page, "o")).toHaveText("2");
  await expect(await savedGames(page)).toContainText(["Computer (X) wins"]);
});

test("a name serves every game, and a reload does not draw the lot again", async ({ page }) => {
  await open(page, "#/rota");
  await name(page, "bronze").fill("Livia");
  await open(page, "#/achi");
  await expect(name(page, "red")).toHaveValue("Livia");
  const starter = await turn(page);
  for (let reloads = 0; reloads < 5; reloads++) {
    await page.reload();
    await expect(status(page)).toHaveAttribute("data-turn", starter);
  }
});

test("a review keeps its move values to itself, and leads back to its game after a reload", async ({ page }) => {
  await open(page, "#/nine-holes");
  await play(page, QUICK_WIN);
  await button(page, "Review").click();
  await page.getByRole("checkbox", { name: "Show move values" }).check();
  await page.reload();
  await back(page).click();
  await expect(page).toHaveURL(/#\/nine-holes$/);
  await button(page, "Undo").click();
  await button(page, "Menu").click();
  await expect(page.getByRole("checkbox", { name: "Show move values" })).not.toBeChecked();
});

test("a reviewed game of Brainvita counts as helped, and a fresh one after a retry does not", async ({ page }) => {
  await open(page, "#/brainvita");
  await play(page, SOLITAIRE);
  await button(page, "Review").click();
  await back(page).click();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await play(page, "d7-d5");
  const own = () => page.evaluate(() => Object.values(localStorage).find((text) => text.includes("moves=d2-d4")));
  expect(await own()).toContain("&helped");

  await page.evaluate(() => localStorage.clear());
  await open(page, "#/review/brainvita?first=marble&moves=d2-d4.f3-d3&at=1");
  await button(page, "Try again from here").click();
  await button(page, "New game").click();
  await button(page, "Start").click();
  await play(page, SOLITAIRE);
  const other = await page.context().newPage();
  await open(other, "#/brainvita");
  await expect(other.getByText("Best unaided: 26 left")).toBeVisible();
});

test("two retries are two games, and each reopens against the computer", async ({ page }) => {
  for (const [at, move] of [[1, "ne"], [3, "sw"]]) {
    await open(page, `#/review/achi?first=red&moves=c.n.e.s.w&green=Bo&computer=red&level=novice&at=${at}`);
    await button(page, "Try again from here").click();
    await expect(name(page, "green")).toHaveValue("Bo");
    await play(page, move);
    await expect(occupied(page)).toHaveCount(at + 2);
  }
  const games = await savedGames(page);
  await expect(games).toHaveCount(2);
  await games.last().getByRole("link", { name: "Open" }).click();
  await expect(page.locator('[data-side="red"]')).toContainText("Novice");
  await page.locator(".point.live").first().click();
  await expect(occupied(page)).toHaveCount(5);
});

test("two embedded positions keep to themselves, and Start again returns to the author's", async ({ page, host }) => {
  const frame = (moves) => `<iframe width="400" height="400" src="/?embed#/achi?first=red&moves=${moves}"></iframe>`;
  host.on(/article/, (reply) => Object.assign(reply, { status: 200, headers: { "Content-Type": "text/html" }, body: frame("c") + frame("n.s") }));
  await page.goto("./article");
  const [first, second] = [0, 1].map((index) => page.frameLocator("iframe").nth(index));
  await play(first, "e w");
  await play(second, "ne");
  await button(second, "Start again").click();
  await expect.poll(() => pieces(second)).toEqual({ n: "red", s: "green" });
  await expect.poll(() => pieces(first)).toEqual({ c: "red", e: "green", w: "red" });
});

test("a game in progress is exported", async ({ page }) => {
  await open(page, "#/rota");
  await play(page, "c n");
  await savedGames(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export all").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain("Moves: c n\n");
});

test("taps on the painted wheel are played when the program arrives, but never into a saved game", async ({ page, host }) => {
  for (const sockets of [["c", "n"], ["s"]]) {
    const release = host.hold(/\.wasm/);
    await page.goto("./", { waitUntil: "domcontentloaded" });
    for (const socket of sockets) await page.locator(`[data-socket="${socket}"]`).click();
    release();
    await playable(page);
    await expect(point(page, "n")).toHaveAttribute("data-piece");
    await expect(occupied(page)).toHaveCount(2);
  }
});

test("the browser is asked to keep its storage once a game is finished", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (globalThis.asked = true)));
  await open(page);
  expect(await page.evaluate(() => globalThis.asked)).toBeUndefined();
  await play(page, QUICK_WIN);
  await expect.poll(() => page.evaluate(() => globalThis.asked)).toBe(true);
  await savedGames(page);
  await expect(page.getByText("seven days")).toBeVisible();
});

// The wheel, as two people play it.

import { alert, board, button, expect, open, pieces, play, playable, point, status, test } from "./support/index.js";
import { MOVING, QUICK_WIN, REPEATED, note, occupied, score, turn } from "./support/play.js";

test("the bare address is ready for a first click, and says who starts", async ({ page }) => {
  await open(page);
  await expect(board(page).locator("circle")).toHaveCount(9);
  const starter = await turn(page);
  await expect(status(page)).toContainText(new RegExp(`${starter} starts`, "i"));
  await expect(page.locator(".to-move .name")).toHaveCSS("background-color", "rgb(255, 221, 85)");
  await expect(page.locator(`[data-side=${starter}] svg.pip`)).toHaveCount(3);
  await play(page, "ne");
  await expect(point(page, "ne")).toHaveAttribute("data-piece", starter);
  await expect(page.locator(`[data-side=${starter}] svg.pip`)).toHaveCount(2);
  await expect(page.locator(".last-to")).toHaveCount(1);
});

test("placing a piece leaves the others where they are", async ({ page }) => {
  await open(page, "#/terni-lapilli?first=red&moves=c");
  const first = await page.locator(".piece").elementHandle();
  const place = await first.getAttribute("transform");
  await play(page, "n e");
  expect(await first.evaluate((piece) => piece.isConnected && piece.getAttribute("transform"))).toBe(place);
});

test("the lot falls to either side", async ({ page }) => {
  await open(page);
  const starters = new Set();
  // One side forty times running would be a chance of one in a million million.
  for (let game = 0; game < 40 && starters.size < 2; game += 1) {
    await button(page, "New game").click();
    await button(page, "Start").click();
    starters.add(await turn(page));
  }
  expect([...starters].sort()).toEqual(["green", "red"]);
});

test("a piece is picked up, switched, let go and moved to a win", async ({ page }) => {
  await open(page, MOVING);
  const held = page.locator("[aria-pressed=true]");
  await point(page, "ne").click();
  await expect(note(page)).toContainText("other side");
  await point(page, "c").click();
  await expect(page.locator(".target")).toHaveCount(3);
  await point(page, "n").click();
  await expect(held).toHaveAttribute("data-point", "n");
  await point(page, "s").click();
  await expect(note(page)).toContainText("next point only");
  await point(page, "n").click();
  await expect(held).toHaveCount(0);
  await point(page, "n").click();
  await page.keyboard.press("Escape");
  await expect(held).toHaveCount(0);

  await play(page, "se-s");
  await expect(status(page)).toHaveAttribute("data-result", "red");
  await expect(board(page).getByText("Terni Lapilli")).toBeVisible();
  await expect(page.locator(".win-halo")).toHaveCount(3);
  const final = await pieces(page);
  for (const name of ["w", "sw"]) await point(page, name).click();
  await expect(note(page)).toContainText("already over");
  expect(await pieces(page)).toEqual(final);
});

test("names, the move list and the score, through undo, redo, rematch and a reload", async ({ page }) => {
  await open(page);
  const starter = await turn(page);
  const name = page.getByRole("textbox", { name: new RegExp(starter, "i") });
  await name.fill("<b>Ada</b> L");
  await play(page, QUICK_WIN);
  await expect(status(page)).toContainText("<b>Ada</b> L wins");
  await expect(page.locator(".moves li")).toHaveCount(5);
  for (let round = 0; round < 2; round += 1) {
    await button(page, "Undo").click();
    await expect(score(page, starter)).toHaveText("0");
    await button(page, "Redo").click();
    await expect(score(page, starter)).toHaveText("2");
  }
  await button(page, "Rematch").click();
  await expect(status(page)).not.toHaveAttribute("data-turn", starter);
  await play(page, "c");
  await page.reload();
  await expect(occupied(page)).toHaveCount(1);
  await expect(score(page, starter)).toHaveText("2");
  await expect(name).toHaveValue("<b>Ada</b> L");
});

test("a name can be emptied and typed afresh, spaces and all", async ({ page }) => {
  await open(page, "#/terni-lapilli?first=red");
  const name = page.getByRole("textbox", { name: "Red" });
  await name.click();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("Mary Ann");
  await page.keyboard.press("Enter");
  await expect(name).toHaveValue("Mary Ann");
  await name.fill("");
  await name.blur();
  await expect(name).toHaveValue("Red");
});

test("the third repetition may be claimed as a draw", async ({ page }) => {
  await open(page, `#/terni-lapilli?first=red&moves=${REPEATED}`);
  await button(page, "Claim draw").click();
  await expect(status(page)).toHaveAttribute("data-result", "draw");
  await page.reload();
  for (const side of ["red", "green"]) await expect(score(page, side)).toHaveText("1");
});

test("house rules change the lines, the rules text and the ending", async ({ page }) => {
  await open(page);
  const rule = (name) => page.getByRole("checkbox", { name });
  await expect(board(page).locator(".line")).toHaveAttribute("d", /A/);
  await button(page, "New game").click();
  await expect(rule("Blocked passes")).toHaveCount(0);
  await rule("Spokes only").check();
  await expect(page.getByRole("dialog")).toContainText("eighth move");
  await expect(rule("Spokes only")).toBeFocused();
  await rule("Blocked passes").check();
  await expect(page.getByRole("dialog")).not.toContainText("eighth move");
  await button(page, "Start").click();
  await expect(board(page).locator(".line")).not.toHaveAttribute("d", /A/);
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog")).toContainText("spokes only. If you cannot move, you pass.");
  await page.keyboard.press("Escape");
  await play(page, "e c n ne nw s");
  await expect(status(page)).toContainText("cannot move and passes");

  await open(page, "#/terni-lapilli?first=red&rules=spokes-only&moves=e.c.n.ne.nw.s");
  await expect(status(page)).toHaveAttribute("data-result", "green");
  await open(page, "#/terni-lapilli?first=red&rules=rim-lines&moves=nw.c.n.s.ne");
  await expect(status(page)).toHaveAttribute("data-result", "red");
  await expect(page.locator(".inlay")).toHaveCount(1);
});

test("a link opens its position and leaves the game in progress alone", async ({ page }) => {
  await open(page);
  await play(page, "sw se");
  const own = await pieces(page);
  await open(page, "#/terni-lapilli?first=green&moves=c");
  await expect.poll(() => pieces(page)).toEqual({ c: "green" });
  await expect(note(page)).toContainText("Your own game is kept");
  await play(page, "n");
  await page.reload();
  await playable(page);
  expect(await pieces(page)).toEqual({ c: "green", n: "red" });
  await open(page);
  await expect.poll(() => pieces(page)).toEqual(own);
  await expect(alert(page)).toHaveCount(0);
});

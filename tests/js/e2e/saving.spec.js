// Storage that is blocked, full or shared.

import { alert, button, expect, open, pieces, play, playable, status, test } from "./support/index.js";
import { QUICK_WIN, note, occupied, score, turn } from "./support/play.js";

const read = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
const ownKey = async (page) => `terni-lapilli/game/${(await read(page, "terni-lapilli/table/terni-lapilli")).split("id=")[1]}`;
const saved = async (page) => read(page, await ownKey(page));

test("with storage blocked, the game plays and says once that it is not saved", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
    }
  });
  await open(page);
  await play(page, "c n");
  await expect(page.getByText("not being saved")).toHaveCount(1);
  await expect(alert(page)).toHaveCount(0);
  await page.evaluate(() => { location.hash = "#/achi"; });
  await expect(occupied(page)).toHaveCount(0);
  await page.goBack();
  await play(page, "e s w");
  await expect(status(page)).toHaveAttribute("data-result");
});

test("with storage full, the last good save is intact", async ({ page }) => {
  await open(page);
  await play(page, "c");
  const good = await saved(page);
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        for (;;) {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        }
      } catch {
        // Full at this size; a smaller one may still fit.
      }
    }
  });
  await play(page, "n e");
  await expect(note(page)).toContainText("not being saved");
  expect(await saved(page)).toBe(good);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await play(page, "s");
  await expect(note(page)).not.toContainText("not being saved");
  await page.reload();
  await expect(occupied(page)).toHaveCount(4);
});

test("a second tab follows the first", async ({ page, context }) => {
  await open(page);
  const other = await context.newPage();
  await open(other);
  await play(page, "c n");
  await expect.poll(() => pieces(other)).toEqual(await pieces(page));
});

test("a tab that missed the news never overwrites newer moves or scores", async ({ page, context }) => {
  const stale = await context.newPage();
  // A frozen tab hears no storage events.
  await stale.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  await open(stale);
  await open(page);
  const winner = await turn(page);
  await play(page, QUICK_WIN);
  await button(page, "Rematch").click();
  await play(page, "ne");
  const newer = await saved(page);
  await stale.locator("[data-point=sw]").click();
  await expect(score(stale, winner)).toHaveText("2");
  expect(await saved(page)).toBe(newer);
  await page.reload();
  await playable(page);
  expect(await pieces(stale)).toEqual(await pieces(page));
});

test("Rematch in a tab that missed the news erases nothing", async ({ page, context }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  await open(page);
  await play(page, QUICK_WIN);
  const newer = await context.newPage();
  await open(newer);
  await button(newer, "Rematch").click();
  await play(newer, "c n e");
  await button(page, "Rematch").click();
  await expect(occupied(page)).toHaveCount(3);
  expect(await saved(page)).toContain("moves=c.n.e&");
});

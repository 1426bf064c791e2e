// A review keeps its place in the address.

import { pack, trails } from "./support/cards.js";
import { button, expect, test } from "./support/index.js";

const PACK = pack("");

for (const [game, address, place] of [
  ["a board game", "#/review/tic-tac-toe?first=x&moves=c.n.ne.e.sw).", "3 / 5"],
  ["Cassino", `#/review/cassino?players=2&deck=${PACK.join("")}&moves=${trails(PACK, 48).join(".")}`, "4 / 48"],
]) {
  test(`a review of ${game} keeps its place through a reload, Back and a long run of steps`, async ({ page }) => {
    const counter = page.locator(".counter");
    const step = async (key, times) => {
      for (let done = 0; done < times; done += 1) await page.keyboard.press(key);
    };
    await page.goto(`./${address}`);
    await button(page, "Next move").click();
    await step("ArrowLeft", 5);
    await step("ArrowRight", 3);
    await expect(counter).toHaveText(place);
    await page.reload();
    await expect(counter).toHaveText(place);

    // More steps than a browser lets a page write at once.
    await page.evaluate(async () => {
      for (let steps = 1; steps <= 300; steps += 1) {
        dispatchEvent(new KeyboardEvent("keydown", { key: steps % 2 ? "ArrowRight" : "ArrowLeft" }));
        await globalThis.scheduler.yield();
      }
    });
    await expect(page).toHaveURL(/&at=3$/);
    await page.evaluate(() => (location.hash = "#/puzzles"));
    await expect(page.locator(".puzzles")).toBeVisible();
    await page.goBack();
    await expect(counter).toHaveText(place);
  });
}

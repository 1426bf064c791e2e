// Games in frames, before the program arrives, and in storage that the browser may clear.

import { button, expect, open, pieces, play, playable, point, test } from "./support/index.js";
import { QUICK_WIN, occupied } from "./support/play.js";


async function savedGames(page) {
  await page.goto("./#/saved");
  await expect(page.getByRole("heading", { name: "Saved games" })).toBeVisible();
  return page.getByRole("listitem");
}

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
  await page.getByText("On an iPhone or iPad").click();
  await expect(page.getByText("seven days")).toBeVisible();
});

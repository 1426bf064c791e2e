// Positions and small helpers that the specs of the play page share.

import { expect } from "@playwright/test";
import { board, button, point, status } from "./page.js";

/** @typedef {import("@playwright/test").Page} Page */

export const GAMES = ["terni-lapilli", "rota", "achi", "nine-holes", "tic-tac-toe", "aadu-puli", "brainvita"];

/** All six pieces are down and red is to move; `se-s` wins. */
export const MOVING = "#/terni-lapilli?first=red&moves=c.ne.n.e.se.w";

/** From a first placement: the starter wins in five moves. */
export const QUICK_WIN = "c n e s w";

/** Whoever starts, the position after these moves has stood three times. */
export const REPEATED = "n.ne.e.se.sw.nw.n-c.se-s.c-n.s-se.n-c.se-s.c-n.s-se";

/** @param {Page} page */
export const note = (page) => page.locator(".note");

/** @param {Page} page @param {string} side */
export const score = (page, side) => page.locator(`[data-side="${side}"] .score > :last-child`);

/** @param {Page} page */
export const occupied = (page) => page.locator("[data-point][data-piece]");

/** @param {Page} page */
export async function turn(page) {
  return String(await status(page).getAttribute("data-turn"));
}

/** The middle of a point, on the screen. @param {Page} page @param {string} name */
export async function centre(page, name) {
  const { x, y, width, height } = (await point(page, name).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  return { x: x + width / 2, y: y + height / 2 };
}

/** Picks one of a dialog's choices. @param {Page} page @param {string} group @param {string} name */
export const choose = (page, group, name) =>
  page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name }).check();

/** Opens the dialog of a player's card. @param {Page} page @param {string} side */
export const tapCard = (page, side) => page.locator(`[data-side="${side}"]`).getByRole("button").click();

/** Turns on a switch in the menu. @param {Page} page @param {string} name */
export async function switchInMenu(page, name, on = true) {
  await button(page, "Menu").click();
  await page.getByRole("checkbox", { name }).setChecked(on);
  await button(page, "Close").click();
}

/** Fails unless the board and every tool are on the screen. @param {Page} page */
export async function expectAllInView(page) {
  for (const part of [board(page), status(page), page.locator(".tools"), page.locator(".players")]) {
    await expect(part).toBeInViewport({ ratio: 0.999 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Two taps as iOS reports them: each is a first click. They carry their own times, so a busy computer cannot part them. */
export async function doubleTap(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const timestamp of [began, began + 0.15]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { type, x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1, timestamp });
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

// The steps that open a room, fill it and lay its tables.

import { button, expect } from "./index.js";
import { invitation } from "./remote.js";

/** @typedef {import("@playwright/test").Page} Page */

/** A member's line in the hub. @param {Page} page @param {string} name */
export const member = (page, name) => page.locator(`[data-member="${name}"]`);

/** A table in the hub. @param {Page} page @param {string} game */
export const listed = (page, game) => page.locator("[data-table]").filter({ has: page.getByRole("heading", { name: game }) });

/**
 * Opens a room, and gives its code and link.
 * @param {Page} page @param {string} url @param {{ name?: string, plays?: boolean, expected?: string }} options
 */
export async function openRoom(page, url, { name = "Livia", plays = true, expected = "" } = {}) {
  await page.goto(`${url}#/room`);
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.getByRole("checkbox", { name: "I will play too" }).setChecked(plays);
  await page.getByRole("textbox", { name: "Names expected" }).fill(expected);
  await button(page, "Open the room").click();
  return invitation(page);
}

/** Comes in by the link, typing a name. @param {Page} page @param {string} link @param {string} name */
export async function enterRoom(page, link, name) {
  await page.goto(link);
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Join").click();
  await expect(page.locator("[data-member]").first()).toBeVisible();
}

/** Invites members to a game, seat by seat. @param {Page} page @param {string} game @param {string[]} seats @param {RegExp} [rule] */
export async function startGame(page, game, seats, rule) {
  await button(page, "Start a game").click();
  await page.getByRole("radio", { name: game, exact: true }).check();
  for (const [seat, label] of seats.entries()) await page.getByRole("combobox").nth(seat).selectOption({ label });
  if (rule) await page.getByRole("checkbox", { name: rule }).check();
  await button(page, "Invite").click();
}

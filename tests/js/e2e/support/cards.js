// Playing Cassino as a person would.

import { expect } from "@playwright/test";
import { button } from "./page.js";

/** @typedef {import("@playwright/test").Page} Page */

const SORTED = [..."a23456789tjqk"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

/** The pack that begins with these cards, and goes on sorted. @param {string} top */
export function pack(top) {
  const cards = top.match(/[^ ]{2}/g) ?? [];
  return [...cards, ...SORTED.filter((card) => !(/** @type {string[]} */ (cards)).includes(card))];
}

/** The first plays of a hand for two in which both only trail. @param {string[]} cards @param {number} count */
export function trails(cards, count) {
  const dealt = [...cards.slice(0, 8), ...cards.slice(12)];
  return Array.from({ length: count }, (_, play) => dealt[play - (play % 8) + (play % 2) * 4 + ((play % 8) >> 1)]);
}

/** @param {Page} page @param {string} name */
export const card = (page, name) => page.locator(`[data-card="${name}"]`);

/** The names of the cards that lie face up in a place, sorted. @param {Page} page @param {string} place */
export async function cardsIn(page, place) {
  const names = await page.locator(`[data-place="${place}"]`).evaluateAll((all) => all.map(({ dataset }) => dataset.card));
  return SORTED.filter((name) => names.includes(name)).join("");
}

/** Chooses cards, such as `"8s 3d"`, and presses a verb. @param {Page} page @param {string} names @param {string} verb */
export async function playCards(page, names, verb) {
  const [played, ...others] = names.split(" ");
  for (const name of [played, ...others]) await card(page, name).click();
  await button(page, verb).click();
  await expect(page.locator(`[data-card="${played}"][data-place="hand"]`)).toHaveCount(0);
}

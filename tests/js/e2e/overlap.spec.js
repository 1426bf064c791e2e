// No text covers another, with the longest names, the longest language and the smallest screens.

import { button, expect, open, play, playable } from "./support/index.js";
import { REPEATED } from "./support/play.js";
import { alternate, seatBoth, test } from "./support/remote.js";

const NAMES = ["W".repeat(32), "மு".repeat(16)];
const NAMED = (first, second) => `&${first}=${NAMES[0]}&${second}=${encodeURIComponent(NAMES[1])}`;

/** Runs in the page: the pairs of lines that cross, and those that cross the board. */
function crossings() {
  const lines = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement.closest("svg, .unseen, .round")) continue;
    const range = new Range();
    range.selectNode(node);
    for (const rect of range.getClientRects()) {
      // Glyphs fill about the middle of a line.
      let { left, right, top, bottom } = rect;
      [top, bottom] = [top + rect.height / 5, bottom - rect.height / 5];
      for (let box = node.parentElement; box; box = box.parentElement) {
        if (getComputedStyle(box).overflowX === "visible") continue;
        const clip = box.getBoundingClientRect();
        if (getComputedStyle(box).textOverflow === "ellipsis") clip.width -= parseFloat(getComputedStyle(box).paddingRight);
        [left, right, top, bottom] = [Math.max(left, clip.left), Math.min(right, clip.right), Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
      }
      lines.push({ node, name: node.data, left, right, top, bottom });
    }
  }
  for (const part of document.querySelectorAll("[data-point], .tool .icon, .player .token")) {
    lines.push({ node: document, name: part.getAttribute("class"), ...part.getBoundingClientRect().toJSON() });
  }
  const cross = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return lines.flatMap((a, index) => lines.slice(0, index).filter((b) => a.node !== b.node && cross(a, b)).map((b) => `${a.name} × ${b.name}`));
}

async function speak(page, language) {
  await page.evaluate((language) => localStorage.setItem("terni-lapilli/language", language), language);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await playable(page);
}

for (const [width, height] of [[320, 568], [667, 331]]) {
  for (const language of ["en", "ta"]) {
    test(`playing at ${width} by ${height} in ${language}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.addInitScript(() => addEventListener("DOMContentLoaded", () => (document.documentElement.dataset.offline = "ready")));
      await open(page);
      await speak(page, language);
      await play(page, "c n");
      for (const [game, query] of [
        ["terni-lapilli", `first=red${NAMED("red", "green")}&moves=${REPEATED}`],
        ["rota", `first=bronze${NAMED("bronze", "silver")}&moves=${REPEATED}`],
        ["aadu-puli", `moves=c3&result=goats-resigned${NAMED("goats", "tigers")}`],
        ["terni-lapilli", `first=red${NAMED("red", "green")}&moves=c`],
        ["brainvita", "moves=d2-d4.d5-d3.b4-d4.e4-c4.g4-e4.d7-d5"],
      ]) {
        await open(page, `#/${game}?${query}`);
        await expect(page.locator(`[data-board="${game}"]`)).toBeVisible();
        expect.soft(await page.evaluate(crossings), query).toEqual([]);
      }
    });
  }

  test(`a remote offer at ${width} by ${height} in Tamil`, async ({ page, guest, server }) => {
    await seatBoth([page, server.url], [guest, server.url], { names: NAMES });
    await alternate([page, guest], "c n");
    await button(guest, "Take back").click();
    await page.setViewportSize({ width, height });
    await speak(page, "ta");
    await expect(page.locator(".steps button")).toHaveCount(2);
    expect(await page.evaluate(crossings)).toEqual([]);
  });
}

import { card, cardsIn, pack, playCards, trails } from "./support/cards.js";
import { alert, button, expect, expectNoAxe, status, test } from "./support/index.js";
import { doubleTap } from "./support/play.js";

const PACK = pack("3d8s5h2c 7c9dtd2h 5cac2d4s");
const DECK = `deck=${PACK.join("")}`;
const after = (count) => `${DECK}&moves=${trails(PACK, count).join(".")}`;
const note = (page) => page.locator(".note");
const cover = (page) => page.getByRole("button", { name: /^Show .* cards$/ });

test.use({ viewport: { width: 360, height: 640 } });

async function deal(page, query) {
  await page.goto(`./#/cassino?${query}`);
  await expect(page.locator('[data-board="cassino"]')).toBeVisible();
}

test("against the computer: a link deals once, a hint has a reason, Undo is help, and a second tab follows", async ({ page, context }) => {
  await deal(page, "players=3&computer=2.3&level=normal");
  const dealt = await cardsIn(page, "hand");
  await page.reload();
  await expect.poll(() => cardsIn(page, "hand")).toBe(dealt);
  const other = await context.newPage();
  await other.goto("./#/cassino");

  await playCards(page, dealt.slice(0, 2), "Trail");
  await expect(page.locator(".rival .deed")).toHaveCount(2);
  await expect.poll(() => cardsIn(other, "hand")).toBe(dealt.slice(2));
  await button(page, "Undo").click();
  await expect(note(page)).toContainText("Played with help.");
  await expect.poll(() => cardsIn(other, "hand")).toBe(dealt);
  await button(page, "Hint").click();
  await expect(note(page)).toContainText(/^Hint: .+\. .+\.$/);
  await expect(page.locator('[data-place="hand"].marked')).toHaveCount(1);

  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("shows the whole pack");
  expect(await page.content()).not.toContain("deck=");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await cardsIn(page, "hand")).toBe(dealt);
});

test("the last deal by keyboard on a crowded table, and the count", async ({ page }) => {
  await deal(page, `rules=one-hand&${after(40)}`);
  await expect(page.getByText("Last deal", { exact: true })).toBeVisible();
  const felt = await page.locator("[data-board]").boundingBox();
  for (const box of await page.locator("[data-card]").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))) {
    expect(box.left >= felt.x && box.right <= felt.x + felt.width && box.bottom <= felt.y + felt.height && box.height > 24).toBe(true);
  }
  await cover(page).focus();
  for (let play = 40; play < 48; play += 1) {
    if (play > 40) {
      // A second Enter must not lift the cover, so the focus waits just before it.
      await expect(page.locator(".held")).toBeFocused();
      await page.keyboard.press("Enter");
      expect(await cardsIn(page, "hand")).toBe("");
      await page.keyboard.press("Tab");
    }
    await expect(cover(page)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.locator('[data-place="hand"]').first()).toBeFocused();
    await page.keyboard.press("Space");
    await expect(button(page, "Trail")).toBeEnabled();
    // Only the last play takes: a king, which is the last card on the table.
    if (play === 47) {
      await card(page, "kc").press("Enter");
      await expect(button(page, "Take")).toBeEnabled();
      await page.keyboard.press("ArrowDown");
    }
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
  }
  await expect(status(page)).toHaveAttribute("data-result", "2");
  await expect(button(page, "Rematch")).toBeFocused();
  await expectNoAxe(page);
});

test("a double tap on a value does not lift the next player's cover, and a hint names the value", async ({ page }) => {
  await deal(page, `deck=${pack("4c4d8s2c 7c9dtd2h 4hkcqcjc").join("")}`);
  await cover(page).click();
  await button(page, "Hint").click();
  await expect(note(page)).toContainText("Hint:");
  await page.locator('[data-place="hand"].marked').click();
  await expect(note(page)).toContainText("Hint:");
  await page.reload();
  await cover(page).click();
  for (const name of ["4c", "4h"]) await card(page, name).click();
  await button(page, "Build").click();
  await doubleTap(page, button(page, "Build 4"));
  await expect(status(page)).toHaveAttribute("data-turn", "2");
  expect(await cardsIn(page, "hand")).toBe("");
});

test("loose cards can be seen and reached beside seven builds", async ({ page }) => {
  const deck = "2s3h3s4d4h4s5d5h5s6d6h6s7d7h7s8d8h8s9d9h9stdthtsjcjdjhjsqcqdqhqskckdkhksac7c2c8cad9c2dtcah3cas4c2h5c3d6c";
  const moves = "2s.4h.5s.7d.3h.4s.6d.7h.3s.5d.6h.7s.4d.5h.6s.8d.9s.jc.qc.kc.td.jd.qd.kd.th.jh.qh.kh.ts.js.qs.ks";
  await page.setViewportSize({ width: 320, height: 568 });
  await deal(page, `players=4&deck=${deck}&moves=${moves}.ac-b7-6d.ad-b9-8d.ah-b3-2s.2h-b5-3h.2c-b8-6h.2d-b10-8h.as-b4-3s`);
  await cover(page).click();
  const heights = await page.locator('[data-place="table"]').evaluateAll((all) => all.map((each) => each.offsetHeight));
  expect(Math.min(...heights)).toBeGreaterThan(20);
  await card(page, "ks").click();
  await expect(card(page, "ks")).toHaveAttribute("aria-pressed", "true");
});

test("a computer that fails can be tried again", async ({ page, host }) => {
  const mend = host.fail(/worker/);
  await deal(page, `${DECK}&computer=1`);
  await expect(alert(page)).toContainText("The computer could not be loaded");
  mend();
  await button(page, "Try again").click();
  await expect(status(page)).toHaveAttribute("data-turn", "2");
});

test("the history prints on one sheet", async ({ page }) => {
  await page.goto("./#/history/cassino");
  await expect(page.getByRole("heading", { name: "What is not known" })).toBeVisible();
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a hand beside a build has no axe violation", async ({ page }) => {
  await deal(page, `${DECK}&moves=3d-b8-5c`);
  await cover(page).click();
  await expect.poll(() => cardsIn(page, "build")).toBe("3d5c");
  await expectNoAxe(page);
});

import { readFile } from "node:fs/promises";
import { card, cardsIn, pack, playCards, trails } from "./support/cards.js";
import { alert, button, expect, expectNoAxe, status, test } from "./support/index.js";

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

test("two people build, are refused with a reason, and never see each other's cards", async ({ page }) => {
  await deal(page, `${DECK}&seat1=Livia`);
  await expect(status(page)).toContainText("Pass the device to Livia.");
  expect(await cardsIn(page, "hand")).toBe("");
  await cover(page).click();
  await expect.poll(() => cardsIn(page, "hand")).toBe("2c3d5h8s");
  expect(await page.content()).not.toMatch(/(7 of clubs|9 of diamonds|10 of diamonds|2 of hearts)/);

  await card(page, "3d").click();
  await card(page, "4s").click();
  await expect(note(page)).toHaveText("You need another 7 in your hand to build 7.");
  for (const verb of ["Take", "Build", "Trail"]) await expect(button(page, verb)).toBeDisabled();
  await card(page, "4s").click();
  await card(page, "5c").click();
  await button(page, "Build").click();
  await expect(page.getByRole("button", { name: "Livia’s build of 8: 3 of diamonds, 5 of clubs" })).toBeVisible();
  await expect(status(page)).toHaveAttribute("data-turn", "2");
  expect([await cardsIn(page, "hand"), await cardsIn(page, "build")]).toEqual(["", "3d5c"]);

  await cover(page).click();
  await playCards(page, "7c ac 2d 4s", "Take");
  await page.reload();
  await expect(page).toHaveURL(/#\/cassino$/);
  await cover(page).click();
  await expectNoAxe(page);
  await playCards(page, "8s 3d", "Take");
  await expect(status(page)).toContainText("Livia took 3 of diamonds, 5 of clubs with the 8 of spades. Sweep!");
});

test("a choice between two values is asked", async ({ page }) => {
  await deal(page, `deck=${pack("2c4d8s9s 7c9dtd2h 2d4s6hks").join("")}&computer=2`);
  for (const name of ["2c", "2d", "4s"]) await card(page, name).click();
  await button(page, "Build").click();
  await expect(page.getByRole("group", { name: "Which value?" }).getByRole("button")).toHaveText(["Build 4", "Build 8"]);
  await button(page, "Build 4").click();
  await expect(page.locator(".card-plays")).toContainText("built 4");
});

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

test("the last deal by keyboard on a crowded table, the count, the series, the review and the export", async ({ page }) => {
  await deal(page, `rules=one-hand&${after(40)}`);
  await expect(page.getByText("Last deal", { exact: true })).toBeVisible();
  const felt = await page.locator("[data-board]").boundingBox();
  for (const box of await page.locator("[data-card]").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))) {
    expect(box.left >= felt.x && box.right <= felt.x + felt.width && box.bottom <= felt.y + felt.height && box.height > 24).toBe(true);
  }
  await cover(page).focus();
  for (let play = 40; play < 48; play += 1) {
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
  await expect(page.getByRole("row", { name: /Most cards/ })).toContainText("3 (52)");
  await expect(note(page)).toContainText("Series: Player 1 (0), Player 2 (2).");
  await expectNoAxe(page);

  await button(page, "Review").click();
  await expect.poll(() => cardsIn(page, "hand")).toBe("2c2h3d5h7c8s9dtd");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/&at=1$/);
  await page.reload();
  await expect(status(page)).toContainText("Player 2 trailed the 7 of clubs.");
  await page.locator("button.verdict").first().click();
  await expect(note(page)).toContainText(/Points lost: .* Better: /);
  await page.getByRole("link", { name: "Back to the game" }).click();
  await button(page, "Rematch").click();
  await expect(note(page)).toContainText("Series: Player 2 (2), Player 1 (0).");

  await page.goto("./#/saved");
  await expect(page.locator(".kept")).toContainText("Player 2 wins with 11 points!");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export all").click()]);
  const text = await readFile(await file.path(), "utf8");
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await button(page, "Paste").click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
  await expect(page.getByRole("dialog")).toContainText("Games added: 1.");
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
  await button(page, "Build 4").dblclick({ delay: 40 });
  await expect(status(page)).toHaveAttribute("data-turn", "2");
  expect(await cardsIn(page, "hand")).toBe("");
});

test("loose cards can be seen and reached beside seven builds, and an export marks the game as helped", async ({ page }) => {
  const deck = "2s3h3s4d4h4s5d5h5s6d6h6s7d7h7s8d8h8s9d9h9stdthtsjcjdjhjsqcqdqhqskckdkhksac7c2c8cad9c2dtcah3cas4c2h5c3d6c";
  const moves = "2s.4h.5s.7d.3h.4s.6d.7h.3s.5d.6h.7s.4d.5h.6s.8d.9s.jc.qc.kc.td.jd.qd.kd.th.jh.qh.kh.ts.js.qs.ks";
  await page.setViewportSize({ width: 320, height: 568 });
  await deal(page, `players=4&deck=${deck}&moves=${moves}.ac-b7-6d.ad-b9-8d.ah-b3-2s.2h-b5-3h.2c-b8-6h.2d-b10-8h.as-b4-3s`);
  await cover(page).click();
  const heights = await page.locator('[data-place="table"]').evaluateAll((all) => all.map((each) => each.offsetHeight));
  expect(Math.min(...heights)).toBeGreaterThan(20);
  await card(page, "ks").click();
  await expect(card(page, "ks")).toHaveAttribute("aria-pressed", "true");

  await deal(page, "players=2&computer=2");
  await playCards(page, (await cardsIn(page, "hand")).slice(0, 2), "Trail");
  await page.goto("./#/saved");
  await button(page, "Export all").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page.getByRole("dialog"), "Export all").press("Enter")]);
  expect(await readFile(await file.path(), "utf8")).toContain("Helped: yes");
  await expect(page.locator(".kept")).toContainText("Played with help.");
});

test("a bad link or record names its cause, and a computer that fails can be tried again", async ({ page, host }) => {
  for (const [query, cause] of [["players=5", "2, 3 or 4 players, not “5”"], ["deck=3d8s", "short by 50"], ["deck=3d3d", "3 of diamonds is listed twice"]]) {
    await deal(page, query);
    await expect(alert(page)).toContainText(cause);
  }
  await page.goto("./#/saved");
  await button(page, "Paste").click();
  await page.getByRole("textbox").fill(`Game: cassino\nPlayers: 2\nDeck: ${PACK.join("")}\nMoves: 3d-b7-4s`);
  await button(page, "Open").click();
  await expect(alert(page)).toContainText("Line 4. Move 1, “3d-b7-4s”: You need another 7");
  await button(page, "Close").click();

  const mend = host.fail(/worker/);
  await deal(page, `${DECK}&computer=1`);
  await expect(alert(page)).toContainText("The computer could not be loaded");
  mend();
  await button(page, "Try again").click();
  await expect(status(page)).toHaveAttribute("data-turn", "2");
});

test("the lesson is played through, and the history prints on one sheet", async ({ page }) => {
  await page.goto("./#/learn/cassino");
  for (const [cards, verb] of [["7h 7c", "Take"], ["kc", "Trail"], ["4c 6d", "Build"], ["td 4c 9s ah", "Take"]]) {
    await expect(status(page)).toHaveAttribute("data-turn", "1");
    await playCards(page, cards, verb);
  }
  await expect(page.locator("[data-lesson]")).toContainText("A sweep!");
  await page.goto("./#/history/cassino");
  await expect(page.getByRole("heading", { name: "What is not known" })).toBeVisible();
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

// The tournament on one device, and the games that its links open.

import { readFile } from "node:fs/promises";
import { alert, button, expect, expectNoAxe, open, play, playable, status, test } from "./support/index.js";
import { QUICK_WIN, REPEATED, switchInMenu } from "./support/play.js";
import { scan } from "./support/qr.js";

const pairings = (page) => page.locator("[data-pairing]");
const player = (page, name) => page.locator(`[data-player="${name}"]`);
const link = (page, name) => page.getByRole("link", { name, exact: true });
const points = (page, name) =>
  page.getByRole("row").filter({ has: page.getByText(name, { exact: true }) }).getByRole("cell").nth(1);
const namesIn = (pairing) => pairing.locator("[data-player]").evaluateAll((all) => all.map((each) => each.dataset.player));

async function start(page, names) {
  await page.getByRole("textbox", { name: "Players" }).fill(names);
  await button(page, "Start").click();
}

/** Gives every pairing to its first player. */
async function settle(page) {
  for (const pairing of await pairings(page).all()) await pairing.locator("[data-player]").first().click();
}

test("a teacher runs a Swiss tournament in two tabs, from a pasted list to a spreadsheet", async ({ page, context }) => {
  await open(page);
  await link(page, "Games").click();
  await link(page, "Tournament").click();
  await start(page, "Ana");
  await expect(alert(page)).toContainText("at least two");
  await expectNoAxe(page);
  await start(page, "No.\tName\n1\tAna\n2\tSam\n\n3\tSam\n4\t=1+1\n5\tகயல்\n6\t\n");
  await expect(page.getByRole("heading", { name: "Round 1 of 3" })).toBeVisible();
  await expect(pairings(page)).toHaveCount(2);
  await expect(button(page, "Next round")).toBeDisabled();
  const [winner, loser] = await namesIn(pairings(page).first());
  const [leaver] = await namesIn(pairings(page).last());

  const projector = await context.newPage();
  await projector.goto("./#/tournament/projector");
  await player(page, winner).click();
  await pairings(page).last().getByRole("button", { name: "Draw" }).click();
  await expect(projector.locator(".won")).toContainText(winner);
  await expectNoAxe(projector);

  await link(projector, "Back to the tournament").click();
  await button(projector, "Add or withdraw").click();
  await projector.getByRole("textbox", { name: "Latecomer" }).fill("Late");
  await projector.keyboard.press("Enter");
  await projector.getByRole("group", { name: leaver, exact: true }).getByRole("button", { name: "Withdraw" }).click();
  await expectNoAxe(projector);
  await expect(page.getByText("Withdrawn")).toBeVisible();
  await projector.close();

  await button(page, "Next round").click();
  await page.reload();
  await expect(player(page, "Late")).toBeVisible();
  await expect(player(page, leaver)).toHaveCount(0);
  const before = Number(await points(page, loser).textContent());
  await button(page, "Earlier round").click();
  await expect(pairings(page)).toHaveCount(0);
  await player(page, loser).click();
  await expect(points(page, loser)).toHaveText(String(before + 2));
  await button(page, "Later round").click();
  await settle(page);
  await button(page, "Next round").click();
  await expect(page.getByRole("heading", { name: "Round 3 of 3" })).toBeVisible();
  await settle(page);
  await expect(status(page)).toContainText(/wins the tournament|First place/);
  await expectNoAxe(page);

  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download standings").click()]);
  const csv = await readFile(await file.path(), "utf8");
  expect(csv).toMatch(/^\ufeffPlace,Name,Points,/);
  const rows = csv.trim().split("\r\n").slice(1).map((row) => row.split(","));
  expect(rows.map((row) => row[1]).sort()).toEqual(["'=1+1", "Ana", "Late", "Sam", "Sam (2)", "கயல்"]);
  expect(rows.reduce((sum, row) => sum + Number(row[2]), 0)).toBe(18);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("columnheader", { name: "Byes" })).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a school's export gives only its names, and nothing else is kept", async ({ page }) => {
  const shown = page.getByRole("listitem");
  const kept = () => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  await page.goto("./#/tournament");
  await page.getByRole("textbox", { name: "Players" }).fill(
    "Zoe Wu\nLegal Surname\tLegal Forename\tSEN\tEmail\nOkafor\tBen\tDyslexia\tben@school.example\nRuiz\tÁngela\t\t",
  );
  await expect(shown).toHaveText(["Ben Okafor", "Ángela Ruiz"]);
  await expect(page.getByText("Everyone who sees the pairings")).toBeVisible();
  await button(page, "Legal Surname").click();
  await button(page, "Zoe Wu").click();
  await expect(shown).toHaveText(["Zoe Wu", "Ben", "Ángela"]);
  await expectNoAxe(page);
  expect(await kept()).not.toMatch(/Dyslexia|school\.example|Okafor/);

  await page.reload();
  await expect(shown).toHaveText(["Zoe Wu", "Ben", "Ángela"]);
  await button(page, "Start").click();
  await button(page, "Add or withdraw").click();
  await expect(page.getByRole("dialog").locator("bdi")).toHaveText(["Ángela", "Ben", "Zoe Wu"]);
});

test("a correction is followed by the right round, paired again if need be", async ({ page }) => {
  await page.goto("./#/tournament");
  await page.getByRole("combobox", { name: "Rounds" }).selectOption("3");
  await start(page, "Ana\nBen\nCy\nDi");
  await expect(pairings(page)).toHaveCount(2);
  const [[mistaken, winner], [leader, last]] = [await namesIn(pairings(page).first()), await namesIn(pairings(page).last())];
  await player(page, mistaken).click();
  await expect(status(page)).toContainText(`${leader} against ${last}`);
  await player(page, leader).click();
  await button(page, "Next round").click();
  await expect(page.getByRole("heading", { name: "Round 2 of 3" })).toBeVisible();
  await expect(button(page, "Pair again")).toHaveCount(0);

  await button(page, "Earlier round").click();
  await player(page, winner).click();
  await button(page, "Pair again").click();
  await expect(pairings(page).first()).toContainText(leader);
  await expect(pairings(page).first()).toContainText(winner);
  await settle(page);
  await button(page, "Earlier round").click();
  await button(page, "Next round").click();
  await expect(page.getByRole("heading", { name: "Round 3 of 3" })).toBeVisible();
});

test("a forfeit and a pairing not played are labelled, and a withdrawal can be taken back", async ({ page, context }) => {
  await page.goto("./#/tournament");
  await start(page, "Ana\nBen\nCy\nDi");
  await button(pairings(page).last(), "Link and QR code").click();
  await button(page, "Not played").click();
  await expect(pairings(page).last()).toContainText("Not played");
  const [leaver, opponent] = await namesIn(pairings(page).first());
  const inRoster = page.getByRole("dialog").getByRole("group", { name: leaver });
  await button(page, "Add or withdraw").click();
  await button(inRoster, "Withdraw").click();

  const projector = await context.newPage();
  await projector.goto("./#/tournament/projector");
  await expect(projector.locator(".projector-pairing small")).toHaveText(["By forfeit", "Not played"]);
  await expect(projector.getByRole("row").filter({ hasText: leaver })).toContainText("Withdrawn");
  await expect(projector.getByRole("row").filter({ hasText: opponent }).getByRole("cell")).toHaveText(["1", "2", "2"]);
  await button(inRoster, "Bring back").click();
  await expect(projector.locator(".projector-pairing small")).toHaveText(["Not played"]);
  await expect(points(projector, opponent)).toHaveText("0");
});

test("a round of any size prints on one sheet, with codes that open its games", async ({ page }) => {
  for (const players of [3, 31, 128]) {
    await page.goto("./#/tournament/new");
    await start(page, Array.from({ length: players }, (_, number) => `Pupil Okafor ${number}`).join("\n"));
    await link(page, "Print pairings").click();
    await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(Math.floor(players / 2));
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${players} on ${format}`).toHaveLength(1);
    }
  }
  await page.goto("./#/tournament/new");
  await start(page, "Ana\nBen");
  await link(page, "Print pairings").click();
  await expectNoAxe(page);
  await page.goto(await scan(page));
  await playable(page);
  await expect(status(page)).toContainText(/Ana|Ben/);
});

test("an unreadable tournament is kept aside, and clearing the device removes both", async ({ page }) => {
  const stored = () => page.evaluate(() => Object.values(localStorage).filter((text) => text.startsWith("{")));
  await open(page);
  await page.evaluate(() => localStorage.setItem("terni-lapilli/tournament", '{"version":2}'));
  await page.goto("./#/tournament");
  await expect(alert(page)).toContainText("newer version");
  await start(page, "Ana\nBen");
  await expect(pairings(page)).toHaveCount(1);
  expect(await stored()).toContain('{"version":2}');

  await page.goto("./#/saved/clear");
  await Promise.all([page.waitForEvent("load"), page.getByRole("dialog").locator(".primary").click()]);
  expect(await stored()).toEqual([]);
});

test("a pairing's link gives no help until its game ends", async ({ page, context }) => {
  const help = (tab) => tab.getByRole("button", { name: /^(Hint|Undo|Opponent|Review)$/ });
  await open(page);
  await switchInMenu(page, "Show move values");
  await expect(page.locator(".note")).toContainText("wins in 2");
  await page.goto("./#/tournament");
  await start(page, "Ana\nBen");
  await button(page, "Link and QR code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await link(page, "Play on this device").click();
  await playable(page);
  await expect(status(page)).toContainText("Ana");
  await play(page, QUICK_WIN.slice(0, 5));
  await expect(help(page)).toHaveCount(0);

  const second = await context.newPage();
  await second.goto(page.url());
  await playable(second);
  await expect(help(second)).toHaveCount(0);
  await second.close();
  await page.goto("./#/saved");
  await expect(link(page, "Open")).toBeVisible();
  await expect(link(page, "Review")).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await expect(page.locator(".note")).toHaveText("No help in this game.");
  await expect(help(page)).toHaveCount(0);
  await play(page, QUICK_WIN.slice(6));
  await expect(button(page, "Review")).toBeVisible();
  await button(page, "Rematch").click();
  await expect(status(page)).toContainText("Ben");
  await expect(help(page)).toHaveCount(0);

  await page.goto(`./#/rota?first=bronze&assist=off&moves=${REPEATED.slice(0, -5)}`);
  await play(page, "s-se");
  await expect(status(page)).toHaveAttribute("data-result", "draw");
});

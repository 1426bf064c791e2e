// A class tournament in a room, run by a host who does not play.

import { readFile } from "node:fs/promises";
import { button, expect, expectNoAxe, playable, point, status } from "./support/index.js";
import { alternate, test } from "./support/remote.js";
import { enterRoom, listed, member, openRoom } from "./support/room.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const pairing = (page, number) => page.locator(`[data-pairing="${number}"]`);
const playersOf = (within) => within.locator("[data-player]").evaluateAll((all) => all.map(({ dataset }) => dataset.player));
const winner = (within, name) => within.locator(`[data-player="${name}"]`);
const pointsOf = (page, name) => page.getByRole("row").filter({ hasText: name }).getByRole("cell").nth(1);

/** Opens a room for these pupils and leaves its host at the tournament's choices. */
async function gather(host, server, newBrowser, names) {
  const door = await openRoom(host, server.url, { name: "Ms Rao", plays: false });
  const pupils = {};
  const phone = () => newBrowser({ reducedMotion: "reduce", viewport: { width: 360, height: 640 } });
  for (const name of names) {
    pupils[name] = await phone();
    await enterRoom(pupils[name], door.link, name);
  }
  const admit = async (name) => {
    const latecomer = (pupils[name] = await phone());
    await latecomer.goto(door.link);
    await latecomer.getByRole("textbox", { name: "Your name" }).fill(name);
    await button(latecomer, "Join").click();
    await button(latecomer, "Play").press("Enter");
    await expect(latecomer.getByText("You play from the next round")).toBeVisible();
  };
  await link(host, "Set up").click();
  await host.getByRole("combobox", { name: "Game" }).selectOption({ label: "Tic-tac-toe" });
  await expect(host.getByRole("group", { name: `Players: ${names.length}` })).toBeVisible();
  return { pupils, admit };
}

async function sitDown(pages) {
  for (const page of pages) await button(page, "Join").click();
  for (const page of pages) await expect(status(page)).toHaveAttribute("data-turn");
  await Promise.all(pages.map(playable));
}

test("a host takes a class through a Swiss tournament, with an odd number, a latecomer, a withdrawal and a correction", async ({ page: host, server, newBrowser }) => {
  test.slow();
  const { pupils, admit } = await gather(host, server, newBrowser, ["Asha", "Ben", "Cleo", "Dev", "=Eli"]);
  await host.getByRole("radio", { name: "One game" }).check();
  await expectNoAxe(host);
  await button(host, "Start").click();
  await expect(host.getByRole("heading", { name: "Round 1 of 3" })).toBeVisible();
  await expect(host.locator("[data-pairing]")).toHaveCount(2);
  const rested = await host.locator(".bye bdi").textContent();
  const [[first, second], [third, fourth]] = [await playersOf(pairing(host, 1)), await playersOf(pairing(host, 2))];

  await test.step("a game is played, on the projector too", async () => {
    await sitDown([pupils[first], pupils[second]]);
    await expect(button(pupils[first], "Take back")).toHaveCount(0);
    await link(host, "Projector view").click();
    await alternate([pupils[first], pupils[second]], "c n e s");
    await expect(host.locator(".projector-board").first().locator(".piece")).toHaveCount(4);
    await expectNoAxe(host);
    await point(pupils[first], "w").click();
    await expect(host.locator(".projector-pairing .won")).toContainText(first);
    await link(host, "Back to the tournament").click();
  });

  await test.step("the host rules on a game in play, once they are sure", async () => {
    await expect(pairing(host, 2)).toContainText(/Waiting for .* to join/);
    await sitDown([pupils[third], pupils[fourth]]);
    await button(host, "Add or withdraw").click();
    await button(host.getByRole("dialog").getByRole("group", { name: third }), "Withdraw").click();
    await button(host.getByRole("dialog", { name: "Withdraw", exact: true }), "Cancel").press("Enter");
    await expect(button(host, "Next round")).toBeDisabled();
    await winner(host, third).click();
    await button(host.getByRole("dialog"), "Set the result").click();
    await expect(pairing(pupils[fourth], 2).locator(".chosen")).toContainText(third);
    await expect(pointsOf(host, third)).toHaveText("2");
    await expectNoAxe(host);
  });

  await test.step("a latecomer joins the next round, through a restart", async () => {
    await admit("Fay");
    await server.stop();
    await server.start();
    await host.reload();
    await button(host, "Next round").click();
    await expect(host.getByRole("heading", { name: "Round 2 of 3" })).toBeVisible();
    await expect(host.locator("[data-pairing]")).toHaveCount(3);
    await expect(winner(host, "Fay")).toBeVisible();
    await expect(pointsOf(host, rested)).toHaveText("2");
  });

  await test.step("the first round is corrected", async () => {
    await button(host, "Earlier round").click();
    await winner(host, fourth).click();
    await expect(pointsOf(host, fourth)).toHaveText("2");
    await expect(pointsOf(host, third)).toHaveText("0");
    await button(host, "Later round").click();
  });

  await test.step("one who withdraws gives up their pairing, and is paired no more", async () => {
    const [leaver, opponent] = await playersOf(pairing(host, 3));
    await button(host, "Add or withdraw").click();
    await button(host.getByRole("dialog").getByRole("group", { name: leaver }), "Withdraw").click();
    await button(host, "Close").click();
    await expect(winner(host, opponent)).toHaveAttribute("aria-pressed", "true");
    for (const number of [1, 2]) await button(pairing(host, number), "Draw").click();
    await button(host, "Next round").click();
    await expect(host.getByRole("heading", { name: "Round 3 of 3" })).toBeVisible();
    expect(await playersOf(host)).not.toContain(leaver);
    await expect(host.locator(".bye")).not.toContainText(rested);
  });

  for (const number of [1, 2]) await pairing(host, number).locator("[data-player]").first().click();
  await expect(status(host)).toContainText(/wins the tournament|First place is shared/);
  await link(pupils.Fay, "Standings").click();
  await expect(status(pupils.Fay)).toHaveText(await status(host).textContent());
  await expect(pupils.Fay.locator("button[data-player]"), "only the host rules").toHaveCount(0);

  const [download] = await Promise.all([host.waitForEvent("download"), button(host, "Download standings").click()]);
  const rows = (await readFile(await download.path(), "utf8")).trim().split("\n");
  expect(rows).toHaveLength(7);
  expect(rows.join()).toContain("'=Eli");
});

test("a pairing is two games with the sides swapped, on a clock", async ({ page: host, server, newBrowser }) => {
  const { pupils } = await gather(host, server, newBrowser, ["Asha", "Ben"]);
  await host.getByRole("combobox", { name: "Clock" }).selectOption({ label: "10 min each, plus 2 s a move" });
  await button(host, "Start").click();
  await expect(pairing(host, 1)).toBeVisible();
  const names = await playersOf(host);
  const [first, second] = names.map((name) => pupils[name]);
  await sitDown([first, second]);
  await expect(first.getByRole("timer")).toHaveCount(2);
  await alternate([first, second], "c n e s w");
  await expect(pairing(host, 1)).toContainText("Game 2");
  await expect(button(first, "Review"), "the next game could start meanwhile").toBeDisabled();
  for (const page of [first, second]) await button(page, "Next game").click();
  await expect(point(second, "c")).not.toHaveAttribute("data-piece");
  await second.reload();
  await playable(second);
  await alternate([second, first], "c n e s w");
  await expect(status(host)).toContainText("First place is shared");
  for (const name of names) await expect(pointsOf(host, name)).toHaveText("1");

  await test.step("the hub takes the pairing's result and points from the tournament", async () => {
    const hub = await host.context().newPage();
    await hub.goto(host.url().replace(/\/tournament$/, ""));
    await expect(listed(hub, "Tic-tac-toe")).toContainText(/draw/i);
    await winner(host, names[0]).click();
    await expect(listed(hub, "Tic-tac-toe")).toContainText(`${names[0]} won`);
    await expect(member(hub, names[0]).locator(".points")).toContainText("2");
    await button(host, "This pairing").click();
    await button(host, "Not played").press("Enter");
    await expect(listed(hub, "Tic-tac-toe")).toContainText("Not played");
    await hub.close();
  });

  await button(host, "Clear the tournament").click();
  await button(host.getByRole("dialog"), "Clear the tournament").click();
  await expect(button(host, "Start")).toBeVisible();
});

test("a class list shows the door its names alone", async ({ page: host, server, newBrowser }) => {
  const sent = [];
  host.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  const door = await openRoom(host, server.url, { expected: "Name\tGender\tSEN\nBen Okafor\tM\tDyslexia\nÁngela Ruiz\tF\t" });
  const pupil = await newBrowser();
  await pupil.goto(door.link);
  await expect(button(pupil, "Ben Okafor")).toBeVisible();
  expect(sent.join()).toContain("Ben Okafor");
  expect(sent.join()).not.toContain("Dyslexia");

  await button(host, "Names expected").click();
  await expect(host.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
  await expect(host.getByRole("dialog")).toContainText("Anyone with the room’s code or link");
  await expectNoAxe(host);
});

test("no single tap destroys a game, and the hub says why a pupil has none", async ({ page: host, server, newBrowser }) => {
  const { pupils } = await gather(host, server, newBrowser, ["Asha", "Ben", "Cleo"]);
  await button(host, "Start").click();
  await expect(pairing(host, 1)).toBeVisible();
  const [names, rested] = [await playersOf(host), await host.locator(".bye bdi").textContent()];
  const [first, second] = names.map((name) => pupils[name]);
  await expect(pupils[rested].getByText("You have a bye")).toBeVisible();
  await sitDown([first, second]);
  await alternate([first, second], "c n");

  for (const [ruling, question] of [["Have it played again", /is wiped/], ["Not played", /stops their game/]]) {
    await button(host, "This pairing").click();
    await button(host, ruling).press("Enter");
    await expect(host.getByRole("dialog")).toContainText(question);
    await button(host, "Cancel").press("Enter");
    await expect(host.getByRole("dialog")).toHaveCount(0);
  }
  const inRoster = host.getByRole("dialog").getByRole("group", { name: names[0] });
  await button(host, "Add or withdraw").press("Enter");
  await button(inRoster, "Withdraw").press("Enter");
  await button(host.getByRole("dialog", { name: "Withdraw", exact: true }), "Withdraw").press("Enter");
  await expect(pairing(host, 1)).toContainText("By forfeit");
  await button(host, "Add or withdraw").press("Enter");
  await button(inRoster, "Bring back").press("Enter");
  await button(host, "Close").press("Enter");
  await expect(pointsOf(host, names[1])).toHaveText("0");
  await expect(point(first, "n")).toHaveAttribute("data-piece");
  await alternate([first, second], "e s");

  await button(host, "Add or withdraw").press("Enter");
  await button(host.getByRole("dialog").getByRole("group", { name: rested }), "Withdraw").press("Enter");
  await expect(pupils[rested].getByText("You are withdrawn")).toBeVisible();
});

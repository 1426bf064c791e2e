// Players who share a device, wander off or lose their connection.

import { button, expect, expectNoAxe, pieces, play, playable, point, status } from "./support/index.js";
import { alternate, seatBoth, test } from "./support/remote.js";
import { addToDevice, cardsIn, enterRoom, hand, listed, member, openRoom, playFirstCard, startGame, startTournament, toHub } from "./support/room.js";

const CLOCK = "10 min each, plus 2 s a move";
const call = (page) => page.locator(".call");
const running = (page) => page.locator(".clock.running");

async function resign(page) {
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").press("Enter");
}

/** Starts a tournament on a clock for two pupils, and gives their pages in the order of play. */
async function pairTwo(host, url, pupils, before) {
  const door = await openRoom(host, url, { name: "Ms Rao", plays: false });
  for (const [name, page] of Object.entries(pupils)) await enterRoom(page, door.link, name);
  await before?.();
  await startTournament(host, CLOCK);
  const names = await host.locator("[data-player]").evaluateAll((all) => all.map(({ dataset }) => dataset.player));
  return names.map((name) => pupils[name]);
}

test("two members of one browser play their pairing on its one board, however fast they tap", async ({ page: host, guest: tablet, server }) => {
  const door = await openRoom(host, server.url, { name: "Ms Rao", plays: false });
  await enterRoom(tablet, door.link, "Asha");
  await addToDevice(tablet, "Ben");
  await tablet.reload();
  await expect(host.locator("[data-member][data-presence=here]")).toHaveCount(3);
  await tablet.getByRole("link", { name: "Asha" }).click();
  await expect(member(tablet, "Asha")).toContainText("Me");
  await expectNoAxe(tablet);

  await startTournament(host, CLOCK);
  await button(listed(tablet, "Tic-tac-toe"), "Join").click();
  await playable(tablet);
  await expect(running(tablet)).toHaveCount(1);
  await play(tablet, "c");
  await expect(status(tablet)).toHaveAttribute("data-turn", "o");
  await expect(running(tablet)).toHaveCount(1);
  await button(tablet, "Offer draw").click();
  await button(tablet, "Decline").click();
  await tablet.reload();
  await playable(tablet);
  // All four are tapped before the server can have answered the first.
  await tablet.evaluate(() => {
    for (const name of ["n", "e", "s", "w"]) {
      document.querySelector(`[data-point=${name}]`).dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
  });
  await expect(status(tablet)).toHaveAttribute("data-result", "x");
  await expect(status(host)).toContainText("wins the tournament");
  await tablet.goto(`${server.url}#/saved`);
  await expect(tablet.getByRole("listitem")).toHaveCount(1);
});

test("a member of a shared browser is called to a game with someone else, and no hand of cards is shown unasked", async ({ page: host, guest: tablet, server }) => {
  const door = await openRoom(host, server.url);
  await enterRoom(tablet, door.link, "Asha");
  await addToDevice(tablet, "Ben");
  await startGame(host, "Tic-tac-toe", ["Livia", "Asha"]);
  await button(call(tablet), "Join").click();
  await Promise.all([playable(host), playable(tablet)]);
  await alternate([host, tablet], "c n");
  await resign(tablet);
  await button(tablet, "Leave").click();

  await startGame(tablet, "Cassino", ["Asha", "Ben", "Livia"]);
  for (const page of [tablet, host]) await button(page, "Join").click();
  await expect(hand(host)).toHaveCount(4);
  for (const name of ["Asha", "Ben"]) {
    await expect(status(tablet)).toContainText(`Pass the device to ${name}`);
    await expect(hand(tablet)).toHaveCount(0);
    await tablet.locator(".cover").click();
    await expect(hand(tablet)).toHaveCount(4);
    await playFirstCard(tablet);
  }
  await expect(host).toHaveTitle(/Your turn/);
  await expect(hand(tablet)).toHaveCount(0);
  await resign(host);
  await expect(status(tablet)).toContainText(/Livia resigned/);
});

test("a player is called from any page, after a reload too, and their clock waits for the board", async ({ page: host, guest, server, newBrowser }) => {
  const pupils = { Asha: guest, Ben: await newBrowser() };
  const [first, second] = await pairTwo(host, server.url, pupils, async () => {
    for (const page of Object.values(pupils)) {
      await page.goto(`${server.url}#/terni-lapilli?first=red`);
      await page.reload();
      await playable(page);
    }
  });
  for (const address of ["#/learn/achi", "#/review/achi?first=red&moves=c.n", "#/puzzles", "#/achi?first=red"]) {
    await first.goto(server.url + address);
    await first.reload();
    await expect(call(first)).toContainText("Tournament game");
  }
  await expectNoAxe(first);
  await button(call(first), "Join").click();
  await button(call(second), "Join").click();
  await call(second).getByRole("link", { name: "Play" }).press("Enter");
  await expect(second.getByRole("timer")).toHaveText(["10:00", "10:00"]);
  await expect(call(first)).toContainText("Your turn");
  await play(first, "c n e");
  await second.reload();
  await expect(second.getByRole("timer")).toHaveText(["10:00", "10:00"]);
  await expect(running(second)).toHaveCount(0);

  await call(first).getByRole("link", { name: "Play" }).press("Enter");
  await expect(running(second)).toHaveCount(1);
  await expect(call(first)).toHaveCount(0);
});

test("a player in a casual game is called, and is not timed until they come", async ({ page: host, guest, server, newBrowser }) => {
  const pupils = { Asha: guest, Ben: await newBrowser() };
  const [first, second] = await pairTwo(host, server.url, pupils, async () => {
    await startGame(pupils.Asha, "Achi", ["Asha", "Ben"]);
    await button(pupils.Ben, "Join").click();
    await Promise.all(Object.values(pupils).map(playable));
  });
  for (const page of [first, second]) await button(call(page), "Join").click();
  await call(second).getByRole("link", { name: "Play" }).press("Enter");
  await expect(second.getByRole("timer")).toHaveCount(2);
  await expect(running(second)).toHaveCount(0);
  await expect(second.locator(".note")).toHaveText(/^Waiting for (Asha|Ben) to join$/);
  await expect(first.locator("[data-board]")).toHaveAttribute("data-board", "achi");
  await call(first).getByRole("link", { name: "Play" }).press("Enter");
  await expect(running(second)).toHaveCount(1);
});

test("a browser that is in no room does not fetch the second program for the play page", async ({ page, server }) => {
  await openRoom(page, server.url);
  await button(page, "End the room").click();
  await button(page.getByRole("dialog"), "End the room").press("Enter");
  await expect(status(page)).toContainText("ended this room");
  await page.goto(`${server.url}#/achi?first=red`);
  await page.reload();
  await playable(page);
  await play(page, "c n");
  expect(await page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => /more_bg/.test(name)).length)).toBe(0);
});

test("a clock keeps the screen awake, runs on while its player is cut off, and a loss on time says so", async ({ page: host, guest, server, newBrowser }) => {
  const pupils = { Asha: guest, Ben: await newBrowser() };
  await host.routeWebSocket(/socket/, (socket) => {
    const far = socket.connectToServer();
    socket.onMessage((message) => far.send(message.replace('"seconds":600', '"seconds":15')));
  });
  const lines = new Map();
  for (const page of Object.values(pupils)) {
    await page.routeWebSocket(/socket/, (socket) => (lines.get(page) === "cut" ? socket.close() : lines.set(page, socket) && socket.connectToServer()));
    await page.addInitScript(() => {
      globalThis.locks = 0;
      const request = async () => ++globalThis.locks && { release: () => globalThis.locks-- };
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    });
  }
  const [first, second] = await pairTwo(host, server.url, pupils);
  for (const page of [first, second]) await button(page, "Join").click();
  await expect(running(second)).toHaveCount(1);
  expect(await second.evaluate(() => globalThis.locks)).toBe(1);

  const line = lines.get(first);
  lines.set(first, "cut");
  await line.close();
  await expect(first.getByText(/^Connection lost/)).toBeVisible();
  await expect(second.locator(".name[data-presence=away]")).toHaveCount(1);
  for (const page of [first, second]) await expect(running(page)).not.toHaveText(await running(page).textContent());
  await expect(status(second)).toContainText(/on time|out of time/);
  await expect.poll(() => second.evaluate(() => globalThis.locks)).toBe(0);

  lines.delete(first);
  await first.goto(`${server.url}#/saved`);
  await first.reload();
  await expect(first.getByRole("listitem")).toContainText(/on time|out of time/);
});

test("the computer plays the seat of a Cassino player who has been away a minute, until they return", async ({ page: livia, guest, server }) => {
  test.slow();
  const door = await openRoom(livia, server.url);
  await enterRoom(guest, door.link, "Ben");
  await startGame(livia, "Cassino", ["Livia", "Ben"]);
  await button(guest, "Join").click();
  await expect(hand(guest)).toHaveCount(4);
  const [table, held] = [guest.url(), await cardsIn(hand(guest))];
  await guest.goto("about:blank");
  await playFirstCard(livia);
  await expect(livia.locator(".note")).toContainText("Offline");
  await expect(button(livia, "Computer plays")).toHaveCount(0);
  await expect(button(livia, "Computer plays")).toBeVisible({ timeout: 100_000 });
  await button(livia, "Computer plays").click();
  await expect(livia).toHaveTitle(/Your turn/);
  await expect(livia.locator("[data-presence=away]")).toHaveText("Computer");

  await guest.goto(table);
  await expect(livia.locator("[data-presence=here]")).toHaveText(["Me", "Online"]);
  await expect(hand(guest)).toHaveCount(3);
  expect(held).toEqual(expect.arrayContaining(await cardsIn(hand(guest))));
  await playFirstCard(livia);
  await expect(guest).toHaveTitle(/Your turn/);
});

test("games that ended while a player was away are finished in their saved games", async ({ page, guest, server }) => {
  await seatBoth([page, server.url], [guest, server.url]);
  await alternate([page, guest], "c n");
  const table = page.url();
  const door = await openRoom(page, server.url);
  await enterRoom(guest, door.link, "Marcus");
  await startGame(page, "Aadu Puli Aattam", ["Livia", "Marcus"]);
  await button(guest, "Join").click();
  await playable(guest);
  // A day later, the room no longer calls to him by itself.
  await guest.goto("about:blank");
  await guest.clock.install({ time: Date.now() + 24 * 3600 * 1000 });

  await play(page, "a4");
  await resign(page);
  await expect(status(page)).toHaveAttribute("data-result");
  await toHub(page);
  await expect(listed(page, "Aadu Puli Aattam")).toContainText(/Livia resigned/);
  await page.goto(table);
  await point(page, "e").click();
  await expect.poll(() => pieces(page)).toHaveProperty("e");
  await resign(page);
  await button(page, "Rematch").click();

  await guest.goto(`${server.url}#/saved`);
  await expect(guest.getByRole("listitem").filter({ hasText: /Livia.* resigned/ })).toHaveCount(2);
  await expect(guest.getByRole("listitem")).toHaveCount(2);
});

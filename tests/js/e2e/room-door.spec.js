// Who gets into a room, under what name, and how its host keeps it or ends it.

import { alert, button, expect, expectNoAxe, playable, status } from "./support/index.js";
import { enterCode, invitation, test } from "./support/remote.js";
import { enterRoom, member, openRoom, pickName, startGame, startTournament, toHub } from "./support/room.js";

const nameField = (page) => page.getByRole("textbox", { name: "Your name" });

test("removing a member replaces the code and the link, and lists the name again", async ({ page: host, guest: ben, server, newBrowser }) => {
  const door = await openRoom(host, server.url, { expected: "Ben\nCleo" });
  await ben.goto(door.link);
  await pickName(ben, "Ben");
  await button(host, "Options for Ben").click();
  await button(host, "Remove from the room").click();
  await expect(host.getByRole("dialog")).toContainText("new code and link");
  await button(host, "Remove from the room").press("Enter");
  await expect(host.getByText("The code and the link are new.")).toBeVisible();
  const fresh = await invitation(host);
  expect(fresh.link).not.toBe(door.link);
  expect(fresh.code).not.toBe(door.code);

  const privateWindow = await newBrowser();
  await privateWindow.goto(door.link);
  await expect(alert(privateWindow)).toContainText("expired");
  await privateWindow.goto(`${server.url}#/room`);
  await enterCode(privateWindow, door.code);
  await expect(alert(privateWindow)).toContainText("That code is wrong");
  await enterCode(privateWindow, fresh.code);
  await expect(privateWindow.locator(".name-choices button")).toHaveText(["Ben", "Cleo"]);
});

test("a recovery link gives the host the room back on a cleared browser, again and again", async ({ page: host, server, newBrowser }) => {
  await openRoom(host, server.url, { name: "Ms Rao" });
  await button(host, "Get the link").click();
  const kept = await host.getByRole("dialog").getByRole("textbox").inputValue();
  await expectNoAxe(host);
  await button(host, "Close").click();
  await expect(button(host, "Get the link")).toHaveCount(0);
  await host.reload();
  await button(host, "Recovery link").click();
  await expect(host.getByRole("dialog").getByRole("textbox")).toHaveValue(kept);

  const secret = kept.split("=").pop();
  const spare = await newBrowser();
  for (const [page, earlier] of [[spare, host], [await newBrowser(), spare]]) {
    await page.goto(kept);
    await expect(page.getByText(/Carry on as Ms Rao/)).toBeVisible();
    expect(page.url()).not.toContain(secret);
    await button(page, "Join").click();
    await expect(button(page, "End the room")).toBeVisible();
    expect(await page.content()).not.toContain(secret);
    await expect(alert(earlier)).toContainText("moved to another device");
    // Looking does not replace the link that is kept.
    await button(page, "Recovery link").click();
    await expect(button(page, "Make a new link")).toBeVisible();
    await button(page, "Close").click();
  }
  await spare.goto(kept);
  await button(spare, "Join").click();
  await expect(button(spare, "End the room")).toBeVisible();
});

for (const endsFirst of [false, true]) {
  test(`the host deletes a room that ${endsFirst ? "has ended" : "is on"}`, async ({ page: host, guest: ben, server }) => {
    const door = await openRoom(host, server.url);
    await enterRoom(ben, door.link, "Ben");
    await button(host, "End the room").click();
    await expect(host.getByRole("dialog")).toContainText(/stay on the server for \d+ days/);
    if (endsFirst) {
      await button(host.getByRole("dialog"), "End the room").press("Enter");
      await expect(status(ben)).toContainText("ended this room");
      await expect(button(ben, "Delete the room")).toHaveCount(0);
    }
    await button(host, "Delete the room").press("Enter");
    await expectNoAxe(host);
    await button(host, "Delete for good").press("Enter");
    await expect(status(host)).toContainText("The room is deleted");
    await expect(alert(ben)).toContainText("no longer has this room");
    await ben.reload();
    await expect(alert(ben)).toContainText("no longer has this room");
    await expect.poll(() => host.evaluate(() => Object.keys(localStorage).filter((key) => /remote|room/.test(key)))).toEqual([]);
  });
}

test("a listed name is confirmed, and one that is given up is listed again", async ({ page: host, guest, server }) => {
  const door = await openRoom(host, server.url, { expected: "Zoe\nÁlvaro\nBen" });
  await guest.goto(door.link);
  await expect(guest.locator(".name-choices button")).toHaveText(["Álvaro", "Ben", "Zoe"]);
  await button(guest, "Ben").click();
  await expect(guest.getByRole("heading", { name: "Is this you?" })).toBeVisible();
  await expectNoAxe(guest);
  await button(guest, "No").click();
  await pickName(guest, "Zoe");
  await expect(host.locator("[data-member]")).toHaveCount(2);
  await button(guest, "Options for Zoe").click();
  await button(guest, "Leave the room").click();
  await button(guest, "Leave the room").press("Enter");
  await expect(status(guest)).toHaveText("You have left the room.");
  await guest.getByRole("link", { name: "Come in again" }).click();
  await expect(guest.locator(".name-choices button")).toHaveText(["Álvaro", "Ben", "Zoe"]);
});

test("a long name is shortened in sight and a blank one is refused, at a room's door and at a table", async ({ page: host, guest, server }) => {
  const long = "திருவள்ளுவர் சுப்பிரமணியன் கிருஷ்ணமூர்த்தி";
  const door = await openRoom(host, server.url);
  await guest.goto(door.link);
  await nameField(guest).fill("\u3164\u2800");
  await button(guest, "Join").click();
  await expect(alert(guest)).toHaveText("Type a name first.");
  await nameField(guest).fill(long);
  const shown = (await guest.locator(".shortened").textContent()).match(/\u2068(.*…)\u2069/)[1];
  expect([...new Intl.Segmenter("ta").segment(long)].map(({ index }) => `${long.slice(0, index).trimEnd()}…`)).toContain(shown);
  await button(guest, "Join").click();
  await expect(member(host, shown)).toBeVisible();

  await guest.goto(`${server.url}#/remote/host`);
  await guest.getByRole("textbox").first().fill("\u3164");
  await button(guest, "Open the table").click();
  await expect(alert(guest)).toHaveText("Type a name first.");
  await guest.getByRole("textbox").first().fill(long);
  await expect(guest.locator(".shortened")).toContainText(shown);
  await button(guest, "Open the table").click();
  await expect(guest.locator(".seats .who").first()).toHaveText(shown);
});

test("whoever comes during a tournament plays or watches, and the hub says why they have no game", async ({ page: host, guest: ben, server, newBrowser }) => {
  const door = await openRoom(host, server.url, { expected: "Cleo" });
  await enterRoom(ben, door.link, "Ben");
  await startTournament(host);
  const [cleo, dev] = [await newBrowser(), await newBrowser()];
  await cleo.goto(door.link);
  await pickName(cleo, "Cleo");
  await button(cleo, "Play").click();
  await expect(cleo.locator("main")).toContainText(/next round/);
  await dev.goto(door.link);
  await nameField(dev).fill("Dev");
  await button(dev, "Join").click();
  await button(dev, "Watch").click();
  await expect(dev.locator("main")).toContainText(/watching/);
  await expect(host.getByRole("row").filter({ hasText: "Cleo" })).toHaveCount(1);
  await expect(host.getByRole("row").filter({ hasText: "Dev" })).toHaveCount(0);

  await host.locator('[data-player="Ben"]').click();
  await expect(member(dev, "Ben").locator(".points")).toHaveText(/2$/);
});

test("a name that is there already leads to the host, who hands over that place and its game", async ({ page: host, guest: flat, server, newBrowser }) => {
  const door = await openRoom(host, server.url, { name: "Ms Rao" });
  await enterRoom(flat, door.link, "Maya");
  await startGame(host, "Tic-tac-toe", ["Ms Rao", "Maya"]);
  await button(flat, "Join").click();
  await playable(host);
  await toHub(host);
  await startTournament(host);
  await flat.close();

  const charged = await newBrowser();
  await charged.goto(door.link);
  await nameField(charged).fill("maya");
  await button(charged, "Join").click();
  await button(charged, "Play").click();
  await expect(charged.locator(".room-notice")).toContainText(/Maya is already in this room.*Go to Ms Rao/);
  await expect(host.getByRole("row").filter({ hasText: /maya/i }), "she is not entered twice").toHaveCount(1);
  await host.locator(".call").getByRole("link", { name: "Open" }).click();
  await expectNoAxe(host);
  await button(host, "Hand over the place").click();
  await button(host.getByRole("dialog"), "Hand over the place").press("Enter");
  await expect(host.locator("[data-member]")).toHaveCount(2);
  await expect(status(charged)).toHaveAttribute("data-turn");
  await expect(charged.locator(".player").filter({ hasText: "Maya" })).toContainText("Me");
});

// Remote play when servers, networks and storage fail.

import { alert, button, expect, pieces, play, playable, point } from "./support/index.js";
import { alternate, enterCode, hostTable, seatBoth, test } from "./support/remote.js";

const lost = (page) => page.getByText(/^Connection lost/);
const moves = (page) => page.locator(".moves li");

test("both pages play on after the server is restarted, gently or not", async ({ page, guest, server }) => {
  await seatBoth([page, server.url], [guest, server.url]);
  for (const [signal, played] of [["SIGTERM", "c n"], ["SIGKILL", "e w"]]) {
    await server.stop(signal);
    for (const each of [page, guest]) await expect(lost(each)).toBeVisible();
    await server.start();
    for (const each of [page, guest]) await expect(lost(each)).toBeHidden();
    await alternate([page, guest], played);
  }
  await expect(moves(page)).toHaveCount(4);
});

test("a connection that drops in silence is noticed within 30 s, and repaired", async ({ page, guest, server, network }) => {
  const wire = await network.wire(server);
  await guest.clock.install();
  await seatBoth([page, server.url], [guest, wire.url]);
  wire.lose = { sent: true, received: true };
  await play(page, "c");
  await guest.clock.pauseAt((await guest.evaluate(() => Date.now())) + 2000);
  await guest.clock.runFor(28_000);
  await expect(lost(guest)).toBeVisible();
  expect(await pieces(guest)).toEqual({});

  wire.mend();
  await guest.clock.resume();
  await expect(point(guest, "c")).toHaveAttribute("data-piece", "x");
  await expect(lost(guest)).toBeHidden();
});

test("a move made offline shows at once and is played once, even if the page is closed first", async ({ page, guest, server }) => {
  await seatBoth([page, server.url], [guest, server.url]);
  await server.stop();
  await play(page, "c");
  await expect(lost(page)).toContainText("will be sent");
  await server.start();
  await expect(point(guest, "c")).toHaveAttribute("data-piece", "x");

  await server.stop();
  await play(guest, "n");
  const address = guest.url();
  await guest.goto("about:blank");
  await server.start();
  await guest.goto(address);
  await expect(point(page, "n")).toHaveAttribute("data-piece", "o");
  await alternate([page, guest], "e");
  for (const each of [page, guest]) await expect(moves(each)).toHaveCount(3);
});

test("a second tab keeps and sends a move that the first made offline", async ({ page, guest, server }) => {
  await seatBoth([page, server.url], [guest, server.url]);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await playable(second);
  await server.stop();
  await play(page, "c");
  await expect(lost(page)).toContainText("will be sent");
  await page.goto("about:blank");
  await button(second, "Offer draw").click();
  await server.start();
  await expect(point(guest, "c")).toHaveAttribute("data-piece", "x");
  await expect(button(guest, "Accept")).toBeVisible();
});

test("a join and a move whose answers are lost count once", async ({ page, guest, server, network }) => {
  const wire = await network.wire(server);
  const { code } = await hostTable(page, server.url);
  // The wire starts losing answers as each join or move first goes out.
  const sent = new Set();
  await guest.routeWebSocket(/socket$/, (socket) => {
    const far = socket.connectToServer();
    socket.onMessage((message) => {
      if (/"join"|"act"/.test(message) && !sent.has(message)) wire.lose.received = true;
      sent.add(message);
      far.send(message);
    });
  });
  await guest.goto(`${wire.url}#/remote`);
  await enterCode(guest, code);
  await button(guest, "Join").click();
  await playable(page);
  wire.mend();
  await playable(guest);

  await alternate([page, guest], "c n");
  await play(page, "e");
  wire.mend();
  await expect(moves(guest)).toHaveCount(3);
  await expect(guest).toHaveTitle(/Your turn/);
  await play(guest, "w");
  await expect(moves(page)).toHaveCount(4);
  await expect(alert(guest)).toHaveCount(0);
});

test("a move that the server refuses is rolled back, with the reason", async ({ page, guest, server, context }) => {
  await seatBoth([page, server.url], [guest, server.url]);
  const otherTab = await context.newPage();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await otherTab.routeWebSocket(/socket$/, (socket) => {
    const far = socket.connectToServer();
    socket.onMessage(async (message) => {
      if (message.includes('"act"')) await held;
      far.send(message);
    });
  });
  await otherTab.goto(page.url());
  await play(otherTab, "n");
  await alternate([page, guest], "c");
  release();
  await expect(alert(otherTab)).toHaveText("Your move was undone. The game had already moved on.");
  expect(await pieces(otherTab)).toEqual({ c: "x" });
});

test("thirty players behind one address get in, some mistyping their codes", async ({ page, server }) => {
  test.slow();
  // The hosts need no pages: only the guests type.
  await page.goto(`${server.url}#/remote`);
  const codes = await page.evaluate(() => {
    const host = (number) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/socket`);
        const seats = [{ name: "Host", me: true }, { name: `Pupil ${number}` }];
        socket.onopen = () => {
          socket.send(JSON.stringify({ type: "hello", protocol: 2, token: String(number).padStart(32, "0") }));
          socket.send(JSON.stringify({ type: "host", game: "achi", seats }));
        };
        socket.onmessage = ({ data }) => {
          const code = JSON.parse(data).invitation?.code;
          if (code) resolve(code);
        };
      });
    return Promise.all(Array.from({ length: 30 }, (_, number) => host(number)));
  });
  const typos = Array.from({ length: 60 }, (_, number) => String(number).padStart(6, "0")).filter((code) => !codes.includes(code));
  for (const [number, code] of codes.entries()) {
    if (number % 2) {
      await enterCode(page, typos[number]);
      await expect(alert(page)).toContainText("wrong, used or expired");
    }
    await enterCode(page, code);
    // Clicks at one place, this close together, would be taken for a double tap.
    await button(page, "Join").press("Enter");
    await expect(page.locator("[data-presence]").last()).toHaveText(`Pupil ${number}`);
    await page.goBack();
  }
  await expect(page.locator(".rejoin li")).toHaveCount(30);
});

test("at the limit on wrong codes the page points to the link, which works", async ({ page, guest, network }) => {
  const server = await network.serve(undefined, "--guesses-per-address", "1,1");
  const { code, link } = await hostTable(page, server.url);
  await guest.goto(`${server.url}#/remote`);
  await enterCode(guest, code === "000000" ? "000001" : "000000");
  await expect(alert(guest)).toContainText("wrong, used or expired");
  await enterCode(guest, code);
  await expect(alert(guest)).toContainText("invitation link");
  await guest.goto(link);
  await button(guest, "Join").click();
  await playable(guest);
});

test("a wrong code is sent once however often it is entered, and a page refused a socket tries again", async ({ page, guest, server }) => {
  const { code } = await hostTable(page, server.url);
  let [looks, isFull] = [0, false];
  await guest.routeWebSocket(/socket$/, (socket) => {
    if (isFull) {
      socket.send(JSON.stringify({ type: "error", code: "too_many_sockets" }));
      return socket.close({ code: 1008 });
    }
    const far = socket.connectToServer();
    socket.onMessage((message) => {
      looks += Number(message.includes('"look"'));
      far.send(message);
    });
  });
  await guest.goto(`${server.url}#/remote`);
  await guest.getByRole("textbox", { name: "Code" }).fill(code === "000000" ? "000001" : "000000");
  for (let press = 0; press < 31; press++) await guest.keyboard.press("Enter");
  await expect(alert(guest)).toContainText("wrong, used or expired");
  expect(looks).toBe(1);

  isFull = true;
  await enterCode(guest, code);
  await expect(alert(guest)).toContainText("Still trying");
  isFull = false;
  await expect(button(guest, "Join")).toBeVisible();
});

test("with storage blocked and no clipboard, the game plays and says what to do", async ({ page, guest, server }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  const { link } = await hostTable(page, server.url);
  await expect(page.locator(".link-box")).toContainText(/copy it/i);
  await guest.goto(link);
  await button(guest, "Join").click();
  await playable(page);
  await alternate([page, guest], "c n");
  await expect(page.getByText("cannot save your seat")).toBeVisible();
});

// The kiosk, and the page that makes its address.

import { buildName, rebuild, runningBuild } from "./support/builds.js";
import { board, button, expect, expectNoAxe, open, play, playable, status, test } from "./support/index.js";
import { GAMES, QUICK_WIN, choose, occupied } from "./support/play.js";

test.use({ viewport: { width: 1920, height: 1080 } });

const attract = (page) => page.locator("[data-attract]");
const CAPTION = "<b>Room 3</b> & the forum";

test("the set-up page makes an address that opens the exhibit as chosen", async ({ page }) => {
  await page.goto("./#/exhibit");
  await page.getByRole("checkbox", { name: "Achi" }).check();
  await page.getByRole("textbox", { name: "Caption" }).fill(CAPTION);
  await page.getByRole("spinbutton").fill("600");
  await choose(page, "Language", "Italiano");
  await expectNoAxe(page);
  const [kiosk] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("link", { name: "Open the exhibit" }).click()]);
  await expect(kiosk).toHaveURL(/\?exhibit&idle=600&games=terni-lapilli\.achi&lang=it&caption=/);
  await expect(kiosk.getByText(CAPTION)).toBeVisible();
  await kiosk.getByRole("radio", { name: "Achi" }).check();
  await expect(board(kiosk)).toHaveAttribute("data-board", "achi");
  await expect(kiosk.locator("html")).toHaveAttribute("lang", "it");
  await expectNoAxe(kiosk);
});

test("with every game and the longest caption, the controls are in view both ways up", async ({ page }) => {
  await open(page, `./?exhibit&lang=ta&games=${GAMES.join(".")}&caption=${"Seven%20words%20".repeat(25)}#/aadu-puli`);
  for (const [width, height] of [[1920, 1080], [1080, 1920], [1280, 800]]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".exhibit-controls")).toBeInViewport({ ratio: 0.99 });
  }
});

test("it has no way out and no typing, and one player gets an answer", async ({ page }) => {
  await open(page, "./?exhibit#/tic-tac-toe");
  await expect(page.locator("a, input:not([type=radio]), textarea")).toHaveCount(0);
  await play(page, "c");
  await choose(page, "Players", "One player");
  await expect(occupied(page)).toHaveCount(2);
  await page.evaluate(() => (location.hash = "#/saved"));
  await button(page, "Start again").click();
  await expect(occupied(page)).toHaveCount(0);
  await expect(board(page)).toHaveAttribute("data-board", "tic-tac-toe");
});

test("it asks, forgets the visitor and plays by itself, and stores nothing", async ({ page }) => {
  await page.clock.install();
  await open(page, "./?exhibit&idle=60&lang=en#/terni-lapilli");
  await play(page, QUICK_WIN);
  await choose(page, "Language", "Español");
  await page.clock.fastForward(50_000);
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectNoAxe(page);
  await button(page, "Seguir jugando").click();
  await page.clock.fastForward(30_000);
  await expect(status(page)).toHaveAttribute("data-result");

  await page.clock.fastForward(30_000);
  await expect(attract(page).locator("[data-piece]").nth(1)).toBeAttached();
  await expectNoAxe(page);
  await button(page, "Touch to play").click();
  await expect(attract(page)).toHaveCount(0);
  await expect(occupied(page)).toHaveCount(0);
  await expect(page.locator(".score > :last-child")).toHaveText(["0", "0"]);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("it recovers by itself from a crash", async ({ page, errors }) => {
  await open(page, "./?exhibit#/rota");
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => setTimeout(() => { throw new WebAssembly.RuntimeError("unreachable"); }));
  await reloaded;
  await playable(page);
  errors.length = 0;
});

test("it starts though the page arrives long after its program", async ({ page, host }) => {
  const program = page.waitForEvent("requestfinished", (request) => request.url().includes("more_bg"));
  host.on(/\/$/, (reply) => {
    const [head, body] = String(reply.body).split(/(?<=<body>)/);
    reply.send = async (write) => {
      write(head);
      await program;
      // Once the program could have run.
      await page.evaluate(() => Promise.race([globalThis.lapilli.loadMore(), new Promise((resolve) => setTimeout(resolve, 2500))]));
      write(body);
    };
  });
  await open(page, "./?exhibit#/rota");
  await play(page, "c");
  expect(host.requests.filter((path) => path === "/")).toHaveLength(1);
});

test("it reloads if the page was cut short", async ({ page, host }) => {
  const mend = host.on(/\/$/, (reply) => {
    reply.body = String(reply.body).split(/(?<=<body>)/)[0];
    mend();
  });
  await page.goto("./?exhibit#/rota");
  await page.waitForEvent("load");
  await playable(page);
});

for (const [fault, file] of [
  ...["more_bg.wasm", "more.js", "more.css", "rest.svg", "es.txt", "loader.js"].map((file) => ["hold", file]),
  ...["more_bg.wasm", "rest.svg", "es.txt", "loader.js"].map((file) => ["fail", file]),
]) {
  test(`it asks again by itself if the host should ${fault} ${file}`, async ({ page, host }) => {
    await page.clock.install();
    const asked = () => host.requests.filter((path) => path.endsWith(file)).length;
    host[fault](new RegExp(file));
    await page.goto("./?exhibit&idle=3600&lang=es#/rota", { waitUntil: "commit" });
    await expect.poll(asked).toBe(1);
    host.forgetRules();
    await expect.poll(() => page.clock.runFor(5000).then(asked, asked)).toBeGreaterThan(1);
    await expect(button(page, "Otra vez")).toBeVisible();
    await expect(page.locator("#piece-bronze")).toBeAttached();
  });
}

test("it waits for a download that is slow but moving", async ({ page, host }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  // The clock moves on only once the page has read each piece.
  await page.addInitScript(() => {
    const { read } = ReadableStreamDefaultReader.prototype;
    globalThis.bytesRead = 0;
    ReadableStreamDefaultReader.prototype.read = function () {
      return read.call(this).then((piece) => ((globalThis.bytesRead += piece.value?.length ?? 0), piece));
    };
  });
  host.on(/more_bg/, (reply) => {
    reply.send = async (write) => {
      for (let end = 2000; end <= 20_000; end += 2000) {
        write(reply.body.subarray(end - 2000, end));
        await expect.poll(() => page.evaluate("bytesRead")).toBe(end);
        await page.clock.runFor(4000);
      }
      await page.clock.resume();
      write(reply.body.subarray(20_000));
    };
  });
  await open(page, "./?exhibit#/rota");
  expect(host.requests.filter((path) => path.includes("more_bg"))).toHaveLength(1);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline, and takes an update only once it is idle", async ({ page, host }, { outputDir }) => {
    await page.clock.install();
    await open(page, "./?exhibit&idle=3600#/achi");
    await play(page, "c");
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    host.down = true;
    await page.reload();
    await play(page, "c");

    Object.assign(host, { down: false, folders: { "/": rebuild(outputDir, "build-abcdef") } });
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await play(page, "n");
    expect(await runningBuild(page)).toBe(buildName());
    const reloaded = page.waitForEvent("load");
    await page.clock.fastForward(3_600_000);
    await reloaded;
    await expect(attract(page)).toBeAttached();
    expect(await runningBuild(page)).toBe("build-abcdef");
  });
});

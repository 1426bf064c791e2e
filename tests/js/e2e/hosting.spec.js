// The same dist/ on hosts that differ. Every test runs under the strict policy unless it says not.

import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import ts from "typescript";
import { buildName } from "./support/builds.js";
import { DIST, ROOT, STRICT_POLICY, alert, board, expect, open, pieces, play, playable, point, status, test } from "./support/index.js";

const AGAINST_COMPUTER = "#/achi?first=red&computer=green&level=expert";

/** Uses all three programs: the page, the engine and the other pages. */
async function expectEverythingToWork(page, folder = "./") {
  await open(page, folder + AGAINST_COMPUTER);
  await play(page, "c");
  await expect(page.locator('[data-point][data-piece="green"]')).toHaveCount(1);
  await page.evaluate(() => globalThis.lapilli.loadMore());
  await expect(alert(page)).toHaveCount(0);
}

test("it works from /a/b/, asks for nothing outside it, and reloads a deep link", async ({ page, context, host }) => {
  host.folders = { "/a/b/": DIST };
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await open(page, "/a/b/index.html#/achi?first=red&moves=c.n.ne");
  await page.reload();
  await expect.poll(() => pieces(page)).toEqual({ c: "red", n: "green", ne: "red" });
  await expectEverythingToWork(page, "/a/b/");
  expect(asked.filter((url) => !url.startsWith(`${host.url}a/b/`))).toEqual([]);
});

test("it works with wasm served as application/octet-stream", async ({ page, host }) => {
  host.on(/\.wasm/, (reply) => (reply.headers["Content-Type"] = "application/octet-stream"));
  await expectEverythingToWork(page);
});

test("it needs no inline script or style", async ({ page }) => {
  const response = await page.goto("./");
  expect(response.headers()["content-security-policy"]).toBe(STRICT_POLICY);
  expect(await response.text()).not.toMatch(/<style|\sstyle=|<script>|<script type|="data:/);
  await expectEverythingToWork(page);
});

test("it works through a host that rewrites scripts, styles and markup", async ({ page, host }) => {
  const compilerOptions = { target: "esnext", module: "esnext", removeComments: true };
  host.on(/\.js$/, (reply) => (reply.body = ts.transpile(String(reply.body), compilerOptions)));
  host.on(/\.css$/, (reply) => (reply.body = `/* optimised */${reply.body}`));
  host.on(/\/$/, (reply) => (reply.body = String(reply.body).replace(/\s+/g, " ")));
  await expectEverythingToWork(page);
});

test("the wasm is fetched once, without waiting for any script", async ({ page, host }) => {
  const release = host.hold(/\.(js|css)$/);
  await page.goto("./", { waitUntil: "commit" });
  const fetches = () => host.requests.filter((path) => path.endsWith("app_bg.wasm")).length;
  await expect.poll(fetches).toBe(1);
  release();
  await playable(page);
  expect(fetches()).toBe(1);
});

for (const locale of ["en", "es", "it", "ta"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the first move needs at most 210 KB with brotli", async ({ page, host }) => {
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await open(page);
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      // A headless browser asks for no icon, but a visitor's does.
      const icon = `/${buildName()}/icons/icon.svg`;
      const paths = [...host.requests.filter((path) => path !== icon), icon];
      await play(page, "c");
      const sizes = paths.map((path) => readFileSync(join(DIST, `${path.replace(/\/$/, "/index.html")}.br`)).length);
      const total = sizes.reduce((sum, size) => sum + size);
      expect(total, paths.map((path, index) => `${sizes[index]} ${path}`).join("\n")).toBeLessThanOrEqual(210_000);
    });
  });
}

test("each script, style sheet, program and page has true .br and .gz copies", () => {
  const files = readdirSync(DIST, { recursive: true }).filter((file) => /\.(js|css|wasm|html)$/.test(file));
  const large = files.map((file) => join(DIST, file)).filter((file) => readFileSync(file).length > 500);
  expect(large.length).toBeGreaterThan(10);
  for (const file of large) {
    expect(brotliDecompressSync(readFileSync(`${file}.br`)).equals(readFileSync(file)), file).toBe(true);
    expect(gunzipSync(readFileSync(`${file}.gz`)).equals(readFileSync(file)), file).toBe(true);
  }
});

test("it plays in a sandboxed frame, where the host lets any origin read it", async ({ page, host }) => {
  host.headers = { "Access-Control-Allow-Origin": "*" };
  const body = '<iframe sandbox="allow-scripts" width="400" height="600" src="./?embed"></iframe>';
  host.on(/lesson/, (reply) => Object.assign(reply, { status: 200, headers: { "Content-Type": "text/html" }, body }));
  await page.goto("./lesson");
  await play(page.frameLocator("iframe"), "c");
});

for (const [width, height] of [[360, 640], [640, 360], [1280, 800]]) {
  test(`at ${width}x${height} the wheel is painted before the wasm, and stays where it is`, async ({ page, host }) => {
    await page.setViewportSize({ width, height });
    const release = host.hold(/\.wasm/);
    await page.goto("./", { waitUntil: "domcontentloaded" });
    const painted = page.locator('svg[data-board="terni-lapilli"]');
    await expect(painted).toBeInViewport({ ratio: 1 });
    await expect(page.locator("[data-point]")).toHaveCount(0);
    const before = await painted.boundingBox();
    release();
    await expect(page.locator("[data-point]")).toHaveCount(9);
    expect(await board(page).boundingBox()).toEqual(before);
  });
}

test("the built files name no folder of the computer that built them", () => {
  for (const program of ["app", "more", "worker"]) {
    const wasm = readFileSync(join(DIST, buildName(), `${program}_bg.wasm`), "latin1");
    for (const folder of [join(homedir(), ".cargo"), join(homedir(), ".rustup"), ROOT]) {
      expect(wasm.includes(folder), `${folder} in ${program}`).toBe(false);
    }
  }
});

for (const [where, address] of [
  ["before the fragment", "?utm_source=x#/achi?first=red&moves=c.n.ne"],
  ["as a second query", "#/achi?first=red&moves=c.n.ne?utm_source=x"],
  ["as another field", "#/achi?first=red&moves=c.n.ne&utm_source=x"],
]) {
  test(`a link with a tracker added ${where} opens the same game`, async ({ page }) => {
    await open(page, `index.html${address}`);
    await expect(board(page)).toHaveAttribute("data-board", "achi");
    expect(await pieces(page)).toEqual({ c: "red", n: "green", ne: "red" });
  });
}

for (const [what, address, named] of [
  ["an illegal move", "#/terni-lapilli?first=red&moves=sw.n.sw", "sw"],
  ["an unknown game", "#/ludo?first=red", "ludo"],
]) {
  test(`a link with ${what} is named, and the saved game is untouched`, async ({ page }) => {
    await open(page);
    await play(page, "c e");
    const game = await pieces(page);
    await page.goto("about:blank");
    await page.goto(`./${address}`);
    await expect(alert(page)).toContainText(named);
    await page.goto("about:blank");
    await open(page);
    expect(await pieces(page)).toEqual(game);
  });
}

test("with no server named, it asks only its own host, and for files alone", async ({ page, context, host }) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));
  await open(page, "#/terni-lapilli?first=green");
  await play(page, "c e n w s");
  await expect(status(page)).toHaveAttribute("data-result", "green");
  await expect(point(page, "c")).toHaveAttribute("data-piece", "green");
  const paths = asked.map((url) => url.replace(host.url, "/").replace(/#.*/, ""));
  expect(paths.filter((path) => !/^\/(build-\w+\/.+|config\.json|manifest\.webmanifest)?$/.test(path))).toEqual([]);
});

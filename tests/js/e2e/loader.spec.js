// What the page does before, and without, its wasm.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DIST, ROOT, alert, button, expect, playable, test } from "./support/index.js";

const puzzles = (page) => page.getByRole("heading", { name: "Puzzles", exact: true });

test("opened from disk, it says to use a server", async ({ page }) => {
  await page.goto(pathToFileURL(`${DIST}/index.html`).href);
  await expect(alert(page)).toContainText("web server");
});

for (const file of ["app_bg.wasm", "app.js", "loader.js"]) {
  test(`without ${file}, it says to reload`, async ({ page, host }) => {
    host.fail(new RegExp(file));
    await page.goto("./");
    await expect(alert(page)).toContainText("could not be loaded");
    await expect(alert(page)).toBeInViewport({ ratio: 1 });
  });
}

test("with the wasm cut short, it says to reload", async ({ page, host }) => {
  host.on(/app_bg\.wasm/, (reply) => (reply.body = reply.body.subarray(0, 100)));
  await page.goto("./");
  await expect(alert(page)).toContainText("could not be loaded");
});

test("without WebAssembly, it says so", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("./");
  await expect(alert(page)).toContainText("Turn WebAssembly on");
});

test("after a trap, it says to reload", async ({ page, errors }) => {
  await page.goto("./");
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(alert(page)).toContainText("has stopped");
  await expect.poll(() => errors.splice(0)).toEqual([expect.stringContaining("unreachable")]);
});

for (const [locale, language, words] of [
  ["es-MX", "es", "No se pudo"],
  ["it", "it", "Impossibile"],
  ["ta-IN", "ta", "முடியவில்லை"],
  ["de", "en", "could not"],
]) {
  test.describe(`for a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`a failure is told in ${language}`, async ({ page, host }) => {
      host.fail(/\.wasm/);
      await page.goto("./");
      await expect(alert(page)).toContainText(words);
      await expect(alert(page)).toHaveAttribute("lang", language);
    });
  });
}

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });
  test("it says to turn them on", async ({ page }) => {
    await page.goto("./");
    const sentence = page.locator("noscript p").first();
    await expect(sentence).toBeVisible();
    expect(await sentence.textContent()).toContain("needs JavaScript");
  });
});

test("the style sheet learns of the address and the scheme before the wasm", async ({ page, host }) => {
  host.fail(/\.wasm/);
  const marks = async (address) => {
    await page.goto("about:blank");
    await page.goto(address);
    return page.evaluate(() => ({ ...document.documentElement.dataset }));
  };
  expect(await marks("./")).toEqual({});
  expect(await marks("./?embedded=1#/terni-lapilli?first=red")).toEqual({});
  expect(await marks("./?embed")).toEqual({ embed: "" });
  expect(await marks("./#/rota?first=bronze&embed")).toEqual({ embed: "", elsewhere: "" });
  await page.evaluate(() => localStorage.setItem("terni-lapilli/scheme", "dark"));
  expect(await marks("./#/")).toEqual({ scheme: "dark" });
});

test("the other pages' program is fetched once, and again after a failure", async ({ page, host }) => {
  await page.goto("./");
  const loadMore = () => page.evaluate(() => globalThis.lapilli.loadMore().then(() => "loaded", () => "failed"));
  for (const file of [/more\.css/, /more\.js/, /more_bg\.wasm/]) {
    const mend = host.fail(file);
    expect(await loadMore()).toBe("failed");
    mend();
  }
  expect(await loadMore()).toBe("loaded");
  await expect(page.locator("link[href$='more.css']")).toHaveCount(1);
  host.fail(/more/);
  expect(await loadMore()).toBe("loaded");
});

test("another page is not blank while its program is on its way", async ({ page, host }) => {
  const sign = () => page.evaluate(() => getComputedStyle(document.getElementById("more"), "::before").content);
  const release = host.hold(/more_bg/);
  await page.goto("./#/puzzles", { waitUntil: "domcontentloaded" });
  await expect.poll(sign).toContain("TERNI LAPILLI");
  release();
  await expect(puzzles(page)).toBeVisible();
  expect(await sign()).toBe("none");
});

test("another page starts without the play page's program, and no wait is shown for that", async ({ page, host }) => {
  await page.clock.install();
  const release = host.hold(/app_bg|app\.js/);
  await page.goto("./#/puzzles", { waitUntil: "domcontentloaded" });
  await expect(puzzles(page)).toBeInViewport();
  await page.clock.runFor(15_000);
  await expect(page.locator("#wait, .waiting")).toHaveCount(0);

  await page.evaluate(() => new Promise((resolve) => Object.assign(window, { onhashchange: () => resolve(), location: "#/achi" })));
  await page.clock.runFor(4000);
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await playable(page);
  await expect(page.locator("#wait")).toHaveCount(0);
});

test("the play page's program is fetched again when it is wanted, if it failed unseen", async ({ page, host }) => {
  const mend = host.fail(/app_bg/);
  await page.goto("./#/puzzles");
  await expect(puzzles(page)).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
  mend();
  await page.evaluate(() => (location.hash = "#/achi"));
  await playable(page);
});

for (const [order, isAppLate] of [["without", true], ["with", false]]) {
  test(`${order} the first program, one Back passes a closed dialog and a double tap opens it`, async ({ page, host }) => {
    if (isAppLate) host.hold(/app_bg/);
    await page.goto("./#/puzzles", { waitUntil: "domcontentloaded" });
    await expect(puzzles(page)).toBeVisible();
    if (!isAppLate) await expect.poll(() => host.requests.join()).toContain("app_bg");
    await page.evaluate(() => (location.hash = "#/position/brainvita"));
    await button(page, "Share").dblclick();
    await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    await page.goBack();
    await expect(puzzles(page)).toBeVisible();
  });
}

test("a board game's address does not fetch the second program", async ({ page, host }) => {
  await page.goto("./#/triangle-solitaire?empty=a1");
  await playable(page);
  expect(host.requests.join()).not.toContain("more");
});

test("the loader leaves one name in the window", async ({ page, host }) => {
  host.fail(/\.wasm/);
  await page.goto("./");
  const kinds = await page.evaluate("[typeof lapilli, typeof loadMore, typeof ASSETS, typeof $main_js]");
  expect(kinds).toEqual(["object", "undefined", "undefined", "undefined"]);
});

test("a host's own page is not taken for the art", async ({ page, host }) => {
  host.on(/rest\.svg/, (reply) => (reply.body = "<!doctype html><h1>Welcome</h1>"));
  await page.goto("./#/rota");
  await expect(alert(page)).toContainText("could not be loaded");
  await expect(page.getByText("Welcome")).toHaveCount(0);
});

for (const [file, address, arrival] of [
  ["app_bg.wasm", "./", "[data-point]"],
  ["app.js", "./", "[data-point]"],
  ["more_bg.wasm", "./#/puzzles", ".puzzles"],
  ["more.css", "./#/puzzles", ".puzzles"],
]) {
  const hang = async (page, host) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const release = host.hold(new RegExp(file));
    await page.goto(address, { waitUntil: "domcontentloaded" });
    await expect.poll(() => host.requests.join()).toContain(file);
    await page.clock.runFor(4000);
    await expect(page.getByText("Loading…")).toBeVisible();
    await page.clock.runFor(11_000);
    await expect(alert(page)).toContainText("taking a long time");
    await page.clock.resume();
    return release;
  };

  test(`while ${file} hangs it says so, and goes on if the file comes`, async ({ page, host }) => {
    (await hang(page, host))();
    await expect(page.locator(arrival).first()).toBeVisible();
    await expect(alert(page)).toHaveCount(0);
  });

  test(`while ${file} hangs, Try again asks for it afresh`, async ({ page, host }) => {
    await hang(page, host);
    host.forgetRules();
    await button(page, "Try again").click();
    await expect(page.locator(arrival).first()).toBeVisible();
    await expect(alert(page)).toHaveCount(0);
  });
}

test("taps on the painted wheel are marked at once, and handed over in order", async ({ page, host }) => {
  host.hold(/\.wasm/);
  await page.goto("./", { waitUntil: "domcontentloaded" });
  const socket = (name) => page.locator(`[data-socket="${name}"]`);
  const take = () => page.evaluate(() => globalThis.lapilli.takeEarlyTaps());
  const CLEAR = "rgba(0, 0, 0, 0)";
  for (const name of ["sw", "c", "sw", "n"]) {
    await socket(name).click();
    await expect(socket(name)).not.toHaveCSS("fill", CLEAR);
  }
  await page.locator(".table").click({ position: { x: 2, y: 2 } });
  expect(await take()).toEqual(["sw", "c", "n"]);
  await expect(socket("c")).toHaveCSS("fill", CLEAR);
  expect(await take()).toEqual([]);
});

test("each painted socket lies where its point will be", async ({ page, host }) => {
  const centres = (attribute) => page.locator(`[${attribute}]`).evaluateAll((all, attribute) => {
    const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    return Object.fromEntries(all.map((each) => [each.getAttribute(attribute), centre(each.getBoundingClientRect())]));
  }, attribute);
  const release = host.hold(/\.wasm/);
  await page.goto("./", { waitUntil: "domcontentloaded" });
  const sockets = await centres("data-socket");
  release();
  await playable(page);
  const points = Object.entries(await centres("data-point"));
  expect(Object.keys(sockets)).toHaveLength(points.length);
  for (const [name, [x, y]] of points) expect(Math.hypot(sockets[name][0] - x, sockets[name][1] - y), name).toBeLessThan(2);
});

test("old storage waits untouched for the second program, and then opens whole", async ({ page, host }) => {
  const stored = readFileSync(`${ROOT}/tests/fixtures/storage-2.txt`, "utf8").trim().split("\n").map((line) => line.split(" "));
  await page.goto("./config.json");
  await page.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(`terni-lapilli/${key}`, text)), stored);
  host.fail(/more_bg\.wasm/);
  await page.goto("./#/tic-tac-toe");
  await expect(alert(page)).toContainText("could not be loaded");
  expect(await page.evaluate(() => localStorage.length)).toBe(stored.length);
  host.forgetRules();
  await page.reload();
  await expect(page.locator("[data-point][data-piece]")).toHaveCount(5);
  await expect(page.locator('[data-side="x"]')).toContainText("Livia");
});

// The oldest supported browsers, those older still, and browsers that recolour pages.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import jsQR from "jsqr";
import { buildName } from "./support/builds.js";
import { DIST, ROOT, alert, board, button, expect, open, play, test } from "./support/index.js";

const BUILD = join(DIST, buildName());

/** The lint cannot see that the wasm catches their absence, so a test below takes each away. */
const OPTIONAL = /^(Intl\.Segmenter|navigator\.wakeLock)\(/;

/** What the lint says of `text` that a browser could not use, were it the file `filePath`. */
async function objections(text, filePath) {
  const eslint = new ESLint({ cwd: ROOT, overrideConfigFile: "tests/js/eslint.config.js" });
  const [{ messages }] = await eslint.lintText(text, { filePath });
  const aboutBrowsers = /^compat\/|use-baseline|no-restricted-/;
  return messages.filter(({ fatal, ruleId }) => fatal || aboutBrowsers.test(ruleId)).map(({ message }) => message);
}

test("the lint refuses what the oldest browsers lack", async () => {
  for (const style of ["a:has(b) { top: 0 }", "a { top: max(1px, 5svh) }", "a { --b: 1cqw }", "a { scale: 2 }"]) {
    expect(await objections(style, "static/styles/new.css"), style).not.toEqual([]);
  }
  for (const script of ["new OffscreenCanvas(1, 1);", "AbortSignal.timeout(1);", "class A { static {} }"]) {
    expect(await objections(script, "static/new.js"), script).not.toEqual([]);
  }
});

test("the built scripts, wasm-bindgen's included, use nothing that the oldest browsers lack", async () => {
  const scripts = readdirSync(BUILD).filter((file) => file.endsWith(".js"));
  expect(scripts).toContain("app.js");
  for (const file of scripts) {
    const found = await objections(readFileSync(join(BUILD, file), "utf8"), `static/${file}`);
    expect(found.filter((message) => !OPTIONAL.test(message)), file).toEqual([]);
  }
});

test("without Intl.Segmenter, a long name is still cut between letters", async ({ page }) => {
  await page.addInitScript(() => delete Intl.Segmenter);
  const word = "கொ".repeat(10);
  await open(page, `#/achi?first=red&red=${encodeURIComponent(`${word} ${word}`)}`);
  await expect(page.locator('[data-side="red"]')).toContainText(`${word}…`);
});

test("without a wake lock, an exhibit plays", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await open(page, "./?exhibit");
  await play(page, "c n");
  await expect(page.locator("[data-point][data-piece]")).toHaveCount(2);
});

test("the built styles have no nesting, ranges or light-dark()", () => {
  for (const file of ["app.css", "rest.css", "more.css"]) {
    expect(readFileSync(join(BUILD, file), "utf8"), file).not.toMatch(/&|light-dark\(|@media[^{]*[<>]/);
  }
});

for (const [width, height] of [[360, 800], [900, 500]]) {
  test(`without the newer styles, at ${width}x${height} the board is square and inputs show their state`, async ({ page, host }) => {
    const unknown = (css) => css.replaceAll(":has(", ":unknown(").replace(/(\d)(svh|dvh|cqmin|cqw)/g, "$1unknown");
    host.on(/\.css$/, (reply) => (reply.body = unknown(String(reply.body))));
    await page.setViewportSize({ width, height });
    await open(page);
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    const box = await board(page).boundingBox();
    expect(box.width).toBeCloseTo(box.height, 0);
    expect(box.width).toBeGreaterThan(0.9 * Math.min(width, height));
    await button(page, "Menu").click();
    for (const role of ["checkbox", "radio"]) await expect(page.getByRole(role).first()).toHaveCSS("appearance", "auto");
  });
}

for (const lack of ["HTMLDialogElement", "CSSLayerBlockRule"]) {
  test(`a browser from before ${lack} gets a sentence and no board, even if it cannot read the loader`, async ({ page, host, errors }) => {
    await page.addInitScript((name) => delete globalThis[name], lack);
    host.on(/loader\.js/, (reply) => (reply.body = "newer ?! syntax"));
    await page.goto("./");
    await expect(alert(page)).toContainText("use a newer browser");
    await expect(page.locator("[data-board]")).toBeHidden();
    await expect.poll(() => errors.splice(0)).toEqual([expect.stringContaining("SyntaxError")]);
  });
}

test("in the dark scheme, a mark on the yellow card keeps its daylight colour", async ({ page }) => {
  const ink = () => page.locator(".to-move .token").evaluate((token) => {
    token.style.color = "var(--x)";
    return getComputedStyle(token).color;
  });
  await open(page, "#/tic-tac-toe?first=x");
  const daylight = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await ink()).toBe(daylight);
});

// Where the system is light, as in some apps' built-in browsers, a page cannot opt out.
for (const [scheme, colorScheme] of [["light", "dark"], ["light", "light"], ["dark", "dark"]]) {
  test(`under automatic dark mode on a ${colorScheme} system, the QR code scans in the ${scheme} scheme`, async ({ page, context, host }) => {
    await page.emulateMedia({ colorScheme });
    const game = "#/achi?first=red&moves=c.n";
    await page.addInitScript((scheme) => localStorage.setItem("terni-lapilli/scheme", scheme), scheme);
    await open(page, game);
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await button(page, "Share").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    expect(link).toContain(host.url + game);
    const png = await page.getByRole("img", { name: /QR/ }).screenshot({ animations: "disabled" });
    const { pixels, width, height } = await page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { pixels: canvas.getImageData(0, 0, image.width, image.height).data, width: image.width, height: image.height };
    }, [...png]);
    expect(jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data).toBe(link);
  });
}

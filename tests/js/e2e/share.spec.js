import { button, expect, expectNoAxe, open, pieces, play, test } from "./support/index.js";
import { scan } from "./support/qr.js";

const GAME = "#/achi?first=red&moves=c.n";

const field = (page) => page.getByRole("textbox", { name: "Link" });

async function share(page, address = GAME) {
  await open(page, address);
  await button(page, "Share").click();
  return field(page).inputValue();
}

for (const colorScheme of ["light", "dark"]) {
  test(`the first press gives the link and its QR code (${colorScheme})`, async ({ page, host }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 640 });
    const link = await share(page, `./?utm_source=x${GAME}`);
    expect(link.replace(/&id=\d+$/, "&id=N")).toBe(`${host.url}${GAME}&id=N`);
    expect(await scan(page)).toBe(link);
    await expect(button(page, "Save as a file")).toBeInViewport({ ratio: 1 });
    await expectNoAxe(page);
    await page.keyboard.press("Escape");
    await expect(button(page, "Share")).toBeFocused();
  });
}

test("two people play by sending links, names and all", async ({ page, browser }) => {
  const friend = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  const link = await share(page, `${GAME}&red=Ada%21&green=Bo%3f`);
  expect(link).toMatch(/[a-z0-9]$/);
  await open(friend, link);
  await play(friend, "ne");
  await button(friend, "Share").click();
  await page.goto(await field(friend).inputValue());
  await expect.poll(() => pieces(page)).toEqual({ c: "red", n: "green", ne: "red" });
  await expect(page.getByRole("status")).toContainText("Bo?");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await friend.context().close();
});

test("Copy fills the clipboard, and Send opens the share sheet", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.sent = url)));
  const link = await share(page);
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await button(page, "Send…").click();
  expect(await page.evaluate(() => window.sent)).toBe(link);
});

test("with no clipboard, as on plain HTTP, the link is there to copy by hand", async ({ page }) => {
  await page.addInitScript(() => ["clipboard", "share"].forEach((name) => delete Navigator.prototype[name]));
  const link = await share(page);
  await expect(page.getByText("copy it by hand")).toBeVisible();
  await expect(page.getByRole("button", { name: /Copy|Send/ })).toHaveCount(0);
  await field(page).focus();
  expect(await field(page).evaluate((input) => input.selectionEnd - input.selectionStart)).toBe(link.length);
});

test("a refused copy says what to do", async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("no"))));
  await share(page);
  await button(page, "Copy link").click();
  await expect(page.getByText("copy it by hand")).toBeVisible();
});

test.describe("in Italian", () => {
  test.use({ locale: "it-IT" });

  test("the first dialog waits for its words", async ({ page }) => {
    await open(page, GAME);
    await button(page, "Invia").click();
    await expect(button(page, "Salva in un file")).toBeVisible();
  });
});

test("a game's file is named after the game and the day", async ({ page }) => {
  await share(page);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
  expect(file.suggestedFilename()).toMatch(/^achi-\d{4}-\d\d-\d\d\.txt$/);
});

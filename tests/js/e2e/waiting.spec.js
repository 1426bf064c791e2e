// A download that hangs: the page says that it is waiting, and then offers to try again.

import { alert, button, expect, open, play, test } from "./support/index.js";
import { occupied } from "./support/play.js";

const WITHIN_MS = 14_000;

/** Opens an address while the host holds back what matches, lets the time pass, and tries again. */
async function outwait({ page, host }, pattern, address, waiting = page.locator("#wait")) {
  await page.clock.install();
  const release = host.hold(pattern);
  await page.goto(`./${address}`);
  await expect.poll(() => host.requests.some((path) => pattern.test(path))).toBe(true);
  await page.clock.runFor(4000);
  await expect(waiting).toBeVisible();
  await page.clock.runFor(WITHIN_MS - 4000);
  await expect(alert(page)).toBeVisible({ timeout: 1000 });
  await expect(page.getByText("no mistake")).toHaveCount(0);
  await button(page, "Try again").click();
  release();
  await expect(alert(page)).toHaveCount(0);
}

test("the computer", async ({ page, host }) => {
  await outwait({ page, host }, /worker_bg/, "#/achi?first=red&computer=red", page.getByText("Still waiting"));
  await expect(occupied(page)).toHaveCount(1);
});

test("the computer's table, in a review", async ({ page, host }) => {
  await outwait({ page, host }, /aadu-puli\.bin/, "#/review/aadu-puli?first=goats&moves=c3.c4-c2", page.getByText("Going through"));
  await expect(page.locator(".verdict")).toContainText(/at move|mistake/);
});

test("the site's settings, on the way to remote play", async ({ page, host }) => {
  host.on(/config\.json/, (reply) => (reply.body = '{"server": "/"}'));
  await outwait({ page, host }, /config\.json/, "#/remote");
  await expect(page.getByRole("link", { name: "Host", exact: true })).toBeVisible();
});

test("the other games' art", async ({ page, host }) => {
  await outwait({ page, host }, /rest\.svg/, "#/rota");
  await expect(page.locator("#piece-bronze")).toBeAttached();
});

test("a dialog that cannot be fetched says so, and opens on the next try", async ({ page, host }) => {
  const mend = host.fail(/more_bg/);
  await open(page);
  await button(page, "Share").click();
  await expect(alert(page)).toContainText("could not be loaded");
  await play(page, "c");
  mend();
  await button(page, "Try again").click();
  await expect(page.getByRole("dialog", { name: "Share" })).toBeVisible();
});

test("Menu, New game and a player's card need no second program", async ({ page, host }) => {
  host.fail(/more/);
  await open(page);
  for (const opener of [button(page, "Menu"), button(page, "New game"), page.locator("[data-side=red] button")]) {
    await opener.click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await button(page, "Close").click();
  }
  await expect(alert(page)).toHaveCount(0);
});

test.describe("in Spanish", () => {
  test.use({ locale: "es" });

  for (const [address, words] of [["", "Deshacer"], ["#/puzzles", "Problema del día"]]) {
    test(`the language, at "${address}"`, async ({ page, host }) => {
      await outwait({ page, host }, /lang\/es/, address);
      await expect(page.getByText(words)).toBeVisible();
    });
  }
});

test("each language is fetched once, and the wheel needs only its own words", async ({ page, host }) => {
  await open(page);
  for (const language of ["es", "it", "es", "it"]) {
    await page.evaluate((code) => {
      localStorage.setItem("terni-lapilli/language", code);
      dispatchEvent(new Event("storage"));
    }, language);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  }
  const packs = host.requests.filter((path) => path.includes("/lang/"));
  expect(packs.map((path) => path.split("/").pop())).toEqual(["es-play.txt", "it-play.txt"]);
});

test("a review whose table failed says so, and is done again with it", async ({ page, host }) => {
  const mend = host.fail(/aadu-puli\.bin/);
  await open(page, "#/review/aadu-puli?first=goats&moves=a3");
  await expect(alert(page)).toContainText("table did not load");
  await expect(page.getByText("no mistake")).toHaveCount(0);
  mend();
  await button(page, "Try again").click();
  await expect(page.locator(".verdict")).toContainText(/at move|mistake/);
});

import { readFile } from "node:fs/promises";
import { alert, button, expect, expectNoAxe, open, pieces, play, playable, status, test } from "./support/index.js";

const EXPORT = await readFile(new URL("../../data/export-1.txt", import.meta.url), "utf8");
const RECORD = "Game: achi\nFirst: green\nGreen: Ada\nMoves: c n\n";
const OPENED = { c: "green", n: "red" };

const games = (page) => page.locator(".kept");
const dialog = (page) => page.getByRole("dialog");
const stored = (page) => page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)].sort());
const store = (page, items) => page.evaluate((all) => Object.assign(localStorage, all) && null, items);

async function pick(page, ...contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file").click()]);
  await chooser.setFiles(contents.map((content, index) => ({ name: `${index}.txt`, mimeType: "text/plain", buffer: Buffer.from(content) })));
}

async function importList(page, text = EXPORT) {
  await page.goto("./#/saved");
  await pick(page, text);
  await button(page, "Done").click();
}

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await file.path(), "utf8");
}

/** Drops a file on the page, and says whether the page took it from the browser. */
function drop(page, text, times = 1) {
  return page.evaluate(([text, times]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text.repeat(times)], "game.txt"));
    const send = (type) => document.querySelector("h1").dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    return !send("dragover") && !send("drop");
  }, [text, times]);
}

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("a finished game is listed, and can be opened, saved and deleted", async ({ page }) => {
  await open(page, "#/achi?first=red&red=%3Cb%3EAda");
  await play(page, "c n ne e sw");
  await page.goto("./#/saved");
  await expect(games(page)).toHaveText([/Achi.*<b>Ada.*Green.*<b>Ada wins.*20\d\d/]);
  await expect(page.getByRole("link", { name: "Review" })).toHaveAttribute("href", /^#\/review\/achi\?first=red&moves=c.n.ne.e.sw/);
  expect(await download(page, button(page, "Save as a file"))).toBe("Format: 1\nGame: achi\nFirst: red\nRed: <b>Ada\nMoves: c n ne e sw\n");
  await page.getByRole("link", { name: "Open" }).click();
  await expect(status(page)).toHaveAttribute("data-result", "red");
  await page.goBack();
  await button(page, "Delete").click();
  await button(page, "Cancel").click();
  await button(page, "Delete").click();
  await button(dialog(page), "Delete").click();
  await expect(page.getByText("No games yet")).toBeVisible();
  await expect(page.locator(".kept-list")).toBeFocused();
  await expectNoAxe(page);
});

test("an export comes back whole, newest first, and only once", async ({ page }) => {
  const [heading, ...entries] = EXPORT.split("\n---\n");
  await importList(page, [heading, ...entries.reverse()].join("\n---\n"));
  await expect(games(page)).toHaveText([/Livia wins.*2 Mar 2026/, /Player 2.* resigned/, /Bo.*Unfinished, at move 2/]);
  expect(await download(page, button(page, "Export all"))).toBe(EXPORT);
  await pick(page, EXPORT);
  await expect(dialog(page)).toContainText("Games added: 0. Already here: 3.");
  await expect(games(page)).toHaveCount(3);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a bad entry is named and the rest arrive (${colorScheme})`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page);
    await drop(page, EXPORT.replace("c4-c3", "c4-f2"));
    await expect(alert(page)).toContainText("Line 20. Move 2, “c4-f2”");
    await expectNoAxe(page);
    await button(page, "Done").click();
    await expect(games(page)).toHaveCount(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectNoAxe(page);
  });
}

test("full storage is reported", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("./#/saved");
  await pick(page, EXPORT);
  await expect(alert(page)).toContainText("storage is blocked or full: 3");
});

test("several records join the list, which is shown by parts", async ({ page }) => {
  await page.goto("./#/saved");
  await pick(page, ...Array.from({ length: 25 }, (_, index) => `${RECORD}Red: ${index}`));
  await button(page, "Done").click();
  await expect(games(page)).toHaveCount(24);
  await button(page, "Show older games").click();
  await expect(games(page)).toHaveCount(25);
});

test("a picked file opens, in UTF-16 too", async ({ page }) => {
  await page.goto("./#/saved");
  await pick(page, Buffer.from(`\ufeff${RECORD}`, "utf16le"));
  await expect.poll(() => pieces(page)).toEqual(OPENED);
  await expect(status(page)).toContainText("Ada");
});

test("a name that is not UTF-8 gets advice on saving the file", async ({ page }) => {
  await page.goto("./#/saved");
  await pick(page, Buffer.from(RECORD.replace("Ada", "José"), "latin1"));
  await expect(page.getByRole("alert")).toContainText("Save As, and pick the encoding UTF-8");
});

test("a file dropped on the play page opens, and spares the game in progress", async ({ page }) => {
  await open(page, "#/achi");
  await play(page, "s");
  expect(await drop(page, RECORD)).toBe(true);
  await expect.poll(() => pieces(page)).toEqual(OPENED);
  await page.goBack();
  await expect.poll(async () => Object.keys(await pieces(page))).toEqual(["s"]);
});

test("a large file is refused unread", async ({ page }) => {
  await page.addInitScript(() => (File.prototype.arrayBuffer = () => Promise.reject(new Error("read"))));
  await open(page);
  await drop(page, " ", 2 ** 20 + 1);
  await expect(alert(page)).toHaveText("“game.txt” cannot be opened. It is larger than 1 MiB.");
});

test("a pasted record or link opens, and other text is explained", async ({ page }) => {
  await open(page);
  await paste(page, "Game: achi\nFirst: red\nMoves: c c");
  await expect(alert(page)).toContainText("Line 3. Move 2, “c”");
  await paste(page, RECORD);
  await expect.poll(() => pieces(page)).toEqual(OPENED);
  await paste(page, "Your move! https://example.org/#/rota?first=silver&moves=e");
  await expect.poll(() => pieces(page)).toEqual({ e: "silver" });
});

test("a field keeps what is pasted into it, so that a record can be put right", async ({ page }) => {
  await page.goto("./#/saved");
  await button(page, "Paste").click();
  await expect(page.getByRole("textbox")).toBeFocused();
  await paste(page, RECORD.replace("Moves: c n\n", ""));
  await button(page, "Open").click();
  await expect(alert(page)).toContainText("“Moves” line is missing");
  await expectNoAxe(page);
  await page.getByRole("textbox").focus();
  await paste(page, "Moves: c n");
  await button(page, "Open").click();
  await expect.poll(() => pieces(page)).toEqual(OPENED);
});

test("what could not be read is offered as it was", async ({ page }) => {
  await open(page);
  await store(page, { "terni-lapilli/table/rota": "rota?save=9", "terni-lapilli/game/5": "torn" });
  await open(page, "#/rota");
  await expect(alert(page)).toBeVisible();
  await page.goto("./#/saved");
  const saves = button(page, "Save as a file");
  expect([await download(page, saves.nth(0)), await download(page, saves.nth(1))]).toEqual(["torn", "rota?save=9"]);
  await expectNoAxe(page);
});

test("clearing asks, then leaves only the device's own settings", async ({ page }) => {
  await open(page);
  await play(page, "c");
  await open(page, "#/achi?first=red&red=Ada");
  await play(page, "c n ne e sw");
  const settings = { language: "en", "look-rota": "slate", muted: "on", scheme: "dark" };
  const named = (items) => Object.fromEntries(Object.entries(items).map(([key, value]) => [`terni-lapilli/${key}`, value]));
  await store(page, { ...named({ ...settings, "remote/1": "{}", puzzles: "1", "unreadable/rota/1": "x" }), another: "site" });
  const before = await stored(page);

  await page.goto("./#/saved/clear");
  await expect(dialog(page)).toContainText("puzzle progress");
  await expectNoAxe(page);
  await button(page, "Cancel").click();
  await expect(page).toHaveURL(/#\/saved$/);
  expect(await stored(page)).toEqual(before);

  await page.getByRole("link", { name: "Clear this device" }).click();
  await Promise.all([page.waitForEvent("load"), button(page, "Clear everything").click()]);
  await playable(page);
  await expect(page).toHaveURL(/#\/$/);
  expect(await pieces(page)).toEqual({});
  // The front page has laid out a new, empty game.
  const kept = (await stored(page)).filter((key) => !/\/(game\/|table\/terni-lapilli|revision)/.test(key));
  expect(kept).toEqual(["another", ...Object.keys(named(settings))]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/moves|Ada/);
});

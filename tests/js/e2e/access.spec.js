// Playing by keyboard, by screen reader, without colour, and in another language.

import { board, button, expect, expectNoAxe, open, play, point, status, test } from "./support/index.js";
import { GAMES, MOVING, QUICK_WIN, note, tapCard } from "./support/play.js";

const focused = (page) => page.locator("[data-point]:focus");

/** How many of two pictures' pixels differ plainly in brightness, as a share of all. */
function difference(page, pictures) {
  return page.evaluate(async (files) => {
    const greys = async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(64, 64).getContext("2d");
      pen.drawImage(bitmap, 0, 0, 64, 64);
      const { data } = pen.getImageData(0, 0, 64, 64);
      return Array.from({ length: 64 * 64 }, (_, i) => 0.2 * data[4 * i] + 0.7 * data[4 * i + 1] + 0.1 * data[4 * i + 2]);
    };
    const [a, b] = await Promise.all(files.map(greys));
    return a.filter((grey, i) => Math.abs(grey - b[i]) > 50).length / a.length;
  }, pictures.map((picture) => [...picture]));
}

const picture = (page, name) => point(page, name).screenshot({ animations: "disabled" });

test("a whole game by keyboard, with the focus staying on the board", async ({ page }) => {
  await open(page, "#/terni-lapilli?first=red");
  for (let tabs = 0; tabs < 12 && !(await focused(page).count()); tabs += 1) await page.keyboard.press("Tab");
  const steps = [
    ["ArrowDown Enter", "c"], ["ArrowUp ArrowRight Space", "ne"], ["Shift+Tab Enter", "n"],
    ["ArrowDown ArrowRight Enter", "e"], ["Tab Enter", "se"], ["Tab Tab Tab Enter", "w"],
    ["Shift+Tab Shift+Tab Shift+Tab Enter Escape Enter Tab Enter", "s"],
  ];
  for (const [keys, name] of steps) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect(focused(page)).toHaveAttribute("data-point", name);
    await expect(focused(page)).toHaveAttribute("data-piece");
  }
  await expect(status(page)).toHaveAttribute("data-result", "red");
  await button(page, "Rematch").press("Enter");
  await expect(focused(page)).toHaveCount(1);
  await button(page, "New game").press("Enter");
  await page.keyboard.press("Escape");
  await expect(button(page, "New game")).toBeFocused();
});

test("each move is announced once", async ({ page }) => {
  await open(page, MOVING);
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const region of document.querySelectorAll("[role=status], [aria-live], [role=alert]")) {
      const listen = new MutationObserver(() => globalThis.heard.push(region.textContent));
      listen.observe(region, { subtree: true, childList: true, characterData: true });
    }
  });
  await point(page, "se").click();
  await expect(point(page, "s")).toHaveAccessibleName("south, empty, move here");
  await point(page, "s").click();
  await expect(status(page)).toHaveAttribute("data-result", "red");
  // The note under it goes on to the score and the turning point.
  const heard = await page.evaluate(() => globalThis.heard.filter((words) => /moved|three in a row/.test(words)));
  expect(heard).toEqual(["Red moved south-east to south. Red wins with three in a row!"]);
});

test("the sides differ without colour", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  for (const [game, moves] of [["terni-lapilli", "e.w.n"], ["rota", "e.w.n"], ["tic-tac-toe", "e.w.n"], ["aadu-puli", "c3.d4-d3.b1"]]) {
    await open(page, `#/${game}?moves=${moves}`);
    await expect(board(page)).toHaveAttribute("data-board", game);
    await page.waitForLoadState("networkidle");
    for (const type of ["deuteranopia", "achromatopsia"]) {
      await session.send("Emulation.setEmulatedVisionDeficiency", { type });
      const [first, second] = game === "aadu-puli" ? ["c3", "d3"] : ["e", "w"];
      expect(await difference(page, [await picture(page, first), await picture(page, second)]), `${game}, ${type}`).toBeGreaterThan(0.04);
    }
  }
});

test("lines, pieces, selection and focus show in forced colours", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await open(page, MOVING);
  const changes = async (name, change) => {
    const before = await picture(page, name);
    await change();
    expect(await difference(page, [before, await picture(page, name)])).toBeGreaterThan(0.02);
  };
  const hide = (selector) => () => page.locator(selector).evaluateAll((all) => all.forEach((each) => each.remove()));
  await changes("se", () => point(page, "se").dispatchEvent("click"));
  await changes("sw", () => point(page, "s").press("Tab"));
  await changes("e", hide(".piece"));
  await changes("c", hide("[class^=line]"));
});

test("nothing moves for those who ask for reduced motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, MOVING);
  await play(page, "se-s");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("play goes on while the browser translates the page", async ({ page }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    });
  await open(page, "#/terni-lapilli?first=red");
  for (const [index, move] of QUICK_WIN.split(" ").entries()) {
    await expect(status(page)).toContainText(index % 2 ? "Green’s turn" : /Red( starts|’s turn)/);
    await translate();
    await play(page, move);
  }
  await expect(status(page)).toHaveText("Red played west. Red wins with three in a row!");
  await translate();
  await button(page, "Rematch").click();
  await expect(status(page)).toHaveText("Green starts: place a piece.");
});

test.describe("in a browser set to Spanish", () => {
  test.use({ locale: "es-MX" });

  test("the page speaks Spanish, and another choice is remembered", async ({ page }) => {
    await open(page, "#/terni-lapilli?first=red");
    await expect(status(page)).toHaveText("Empieza Rojo: pon una ficha.");
    await button(page, "Menú").click();
    await expect(page.getByRole("dialog")).toContainText("hechas por un modelo");
    await page.getByRole("radio", { name: "தமிழ்" }).check();
    await expect(page.locator("html")).toHaveAttribute("lang", "ta");
    await page.reload();
    await expect(point(page, "c")).toHaveAccessibleName("மையம், காலி");
  });
});

for (const [colorScheme, width, height] of [["light", 360, 640], ["dark", 1280, 800]]) {
  test.describe(`axe, ${colorScheme}`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test("every state of the wheel", async ({ page }) => {
      await open(page, "#/terni-lapilli?moves=zz");
      await expectNoAxe(page);
      await open(page, MOVING);
      await point(page, "n").click();
      await point(page, "s").click();
      await expect(note(page)).not.toBeEmpty();
      await expectNoAxe(page);
      await play(page, "se-s");
      await expectNoAxe(page);
      await tapCard(page, "red");
      await expectNoAxe(page);
      await button(page, "Close").click();
      for (const sheet of ["New game", "How to play", "Menu"]) {
        await button(page, sheet).click();
        await expectNoAxe(page);
        await button(page, "Close").click();
      }
    });

    test("every other game", async ({ page }) => {
      for (const game of GAMES.slice(1)) {
        await open(page, `#/${game}`);
        await expect(board(page)).toHaveAttribute("data-board", game);
        await expectNoAxe(page);
      }
    });
  });
}

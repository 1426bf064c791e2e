// Fingers, mice and screens that turn.

import { board, button, expect, open, pieces, play, point, status, test } from "./support/index.js";
import { GAMES, MOVING, REPEATED, centre, doubleTap, expectAllInView, note, occupied } from "./support/play.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

async function finger(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const slide = async (from, to) => {
    await send("touchStart", from);
    for (let step = 1; step <= 6; step += 1) {
      await send("touchMove", { x: from.x + ((to.x - from.x) * step) / 6, y: from.y + ((to.y - from.y) * step) / 6 });
    }
  };
  return { send, slide };
}

const placeOfPiece = (page) => page.locator(".piece").first().evaluate((piece) => piece.style.transform);

test("a cancelled drag puts the piece back, and the board still works", async ({ page }) => {
  await open(page, MOVING);
  const [before, home, touch] = [await pieces(page), await placeOfPiece(page), await finger(page)];
  await touch.slide(await centre(page, "c"), await centre(page, "s"));
  await expect.poll(() => placeOfPiece(page)).not.toBe(home);
  await touch.send("touchCancel");
  await expect.poll(() => placeOfPiece(page)).toBe(home);
  expect(await pieces(page)).toEqual(before);
  await play(page, "se-s");
  await expect(status(page)).toHaveAttribute("data-result", "red");
});

test("a finger drags a piece without scrolling, and scrolls beside the board", async ({ page }) => {
  await open(page, MOVING);
  const touch = await finger(page);
  await touch.slide(await centre(page, "c"), await centre(page, "nw"));
  await touch.send("touchEnd");
  await expect(point(page, "nw")).toHaveAttribute("data-piece", "red");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await touch.slide({ x: 180, y: 540 }, { x: 180, y: 380 });
  await touch.send("touchEnd");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("a mouse drags too, and a bad drop says why", async ({ page }) => {
  await open(page, MOVING);
  await point(page, "n").dragTo(point(page, "s"));
  await expect(note(page)).toContainText("next point only");
  await point(page, "se").dragTo(point(page, "s"));
  await expect(status(page)).toHaveAttribute("data-result", "red");
});

test("a double tap neither zooms nor moves twice, and a pinch still zooms", async ({ page }) => {
  await open(page, "#/terni-lapilli?first=red");
  const { send } = await finger(page);
  const zoom = () => page.evaluate(() => visualViewport.scale);
  const [theme, { x, y }] = [await button(page, "Theme").boundingBox(), await centre(page, "c")];
  for (const at of [{ x, y }, { x, y }, { x: theme.x + 20, y: theme.y + 20 }, { x: theme.x + 20, y: theme.y + 20 }]) {
    await page.touchscreen.tap(at.x, at.y);
  }
  await expect(board(page)).toHaveClass(/look-slate/);
  expect(await pieces(page)).toEqual({ c: "red" });
  expect(await zoom()).toBe(1);
  for (let apart = 20; apart <= 120; apart += 20) {
    await send(apart === 20 ? "touchStart" : "touchMove", { id: 1, x: x - apart, y }, { id: 2, x: x + apart, y });
  }
  await send("touchEnd");
  await expect.poll(zoom).toBeGreaterThan(1);
});

test("the second half of a double tap does not fall on what the first uncovered", async ({ page }) => {
  await open(page, `#/terni-lapilli?first=red&moves=${REPEATED}`);
  await button(page, "Claim draw").dblclick();
  await expect(status(page)).toHaveAttribute("data-result", "draw");
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await page.getByRole("link", { name: /^Achi/ }).dblclick({ delay: 100 });
  await expect(board(page)).toHaveAttribute("data-board", "achi");
  await play(page, "sw");
  await expect(occupied(page)).toHaveCount(1);
});

test("moves made faster than they animate all count, in order", async ({ page }) => {
  await open(page, "#/terni-lapilli?first=red");
  await page.evaluate(() => {
    for (const name of "c ne n e se w c sw w nw".split(" ")) {
      document.querySelector(`[data-point=${name}]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  });
  await expect(page).toHaveURL(/moves=c\.ne\.n\.e\.se\.w\.c-sw\.w-nw&id=\d+$/);
});

test("a tap between the points goes to the nearest", async ({ page }) => {
  await open(page, "#/aadu-puli?first=goats");
  const { x, y } = await centre(page, "a4");
  await page.touchscreen.tap(x, y - 60);
  await expect(point(page, "a4")).toHaveAttribute("data-piece", "goats");
});

test("turning or resizing keeps the game, and all of it in view", async ({ page }) => {
  await open(page, MOVING);
  const sizes = [[640, 360], [320, 568], [568, 320], [768, 1024], [1024, 768], [900, 900], [1920, 1080], [360, 640]];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expectAllInView(page);
    await expect(occupied(page)).toHaveCount(6);
  }
});

test("targets are big enough for a finger", async ({ page }) => {
  const smallest = (targets) =>
    targets.evaluateAll((all) => Math.min(...all.map((each) => each.getBoundingClientRect()).flatMap((box) => [box.width, box.height])));
  for (const game of GAMES) {
    await page.setViewportSize(game === "aadu-puli" ? { width: 360, height: 640 } : { width: 320, height: 568 });
    await open(page, `#/${game}`);
    await expect(board(page)).toHaveAttribute("data-board", game);
    await expectAllInView(page);
    expect(await smallest(page.locator("[data-point]")), game).toBeGreaterThanOrEqual(game === "brainvita" ? 36 : 44);
    expect(await smallest(page.locator("button, input").filter({ visible: true })), game).toBeGreaterThanOrEqual(44);
  }
  await open(page);
  for (const sheet of ["New game", "Menu"]) {
    await button(page, sheet).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await smallest(page.getByRole("dialog").locator("a, button, input")), sheet).toBeGreaterThanOrEqual(44);
    await button(page, "Close").click();
  }
});

test("How to play fits one phone screen in every game", async ({ page }) => {
  for (const game of GAMES) {
    await open(page, `#/${game}`);
    await expect(board(page)).toHaveAttribute("data-board", game);
    await button(page, "How to play").click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.locator("svg.board")).toHaveCount(3);
    expect(await dialog.evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight), game).toBe(0);
  }
});

test("a double tap is one tap where the browser does not count clicks", async ({ page }) => {
  await open(page);
  await doubleTap(page, button(page, "Menu"));
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "New game").click();
  await doubleTap(page, button(page, "Start"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await doubleTap(page, page.getByRole("link", { name: /^Achi/ }));
  await expect(board(page)).toHaveAttribute("data-board", "achi");
  await expect(occupied(page)).toHaveCount(0);
  await open(page, "#/brainvita");
  await doubleTap(page, button(page, "Solve"));
  await expect(button(page, "Stop")).toBeVisible();
});

test("a tap beside the round board plays nothing, nor does a right click in mid-drag", async ({ page }) => {
  await open(page, "#/terni-lapilli?first=red");
  await board(page).click({ position: { x: 12, y: 12 } });
  await play(page, "c");
  await expect(occupied(page)).toHaveCount(1);

  await open(page, MOVING);
  await expect(occupied(page)).toHaveCount(6);
  const [from, to] = [await centre(page, "se"), await centre(page, "s")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await page.mouse.up();
  await expect(point(page, "se")).toHaveAttribute("data-piece", "red");
  await play(page, "se-s");
});

test("a finger drags along the review's chart, from anywhere on it", async ({ page }) => {
  await open(page, "#/review/tic-tac-toe?first=x&moves=c.nw.ne.sw.w.e.n.s.se&at=0");
  // As on iOS, the slider itself does nothing for a touch that misses its thumb.
  await page.evaluate(() => addEventListener("input", (event) => event.stopPropagation(), true));
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  const [start, end] = [1 / 3, 2 / 3].map((part) => ({ x: x + part * width, y: y + height / 2 }));
  const { slide, send } = await finger(page);
  await slide(start, end);
  await send("touchEnd");
  await expect(page.locator(".counter")).toHaveText("6 / 9");
});

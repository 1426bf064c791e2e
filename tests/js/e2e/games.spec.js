// What the games need from the loader, the host and the styles.

import { alert, button, expect, open, play, status, test } from "./support/index.js";
import { QUICK_WIN, note, occupied } from "./support/play.js";

test("embedded, the board stands alone", async ({ page }) => {
  await open(page, "index.html?embed#/rota");
  await expect(page.locator("button:visible, input:visible")).toHaveCount(0);
  await play(page, QUICK_WIN);
  await expect(button(page, "Rematch")).toBeInViewport();

  await open(page, "#/aadu-puli?embed&first=goats");
  await play(page, "c3");
  await page.reload();
  await expect(page.getByText("14 to place")).toBeVisible();
  await expect(button(page, "Menu")).toBeHidden();
  await button(page, "Start again").click();
  await expect(occupied(page)).toHaveCount(3);
});

test("without its table the computer plays on, and says so", async ({ page, host }) => {
  host.fail(/aadu-puli\.bin/);
  await open(page, "#/aadu-puli?first=goats&computer=goats&level=expert");
  await expect(status(page)).toHaveAttribute("data-turn", "tigers");
  await expect(note(page)).toContainText("plays on without it");
});

test("without its solver, Brainvita says so and is played by hand", async ({ page, host }) => {
  host.fail(/worker/);
  await open(page, "#/brainvita");
  await button(page, "Solve").click();
  await expect(alert(page)).toContainText("could not be loaded");
  await play(page, "d2-d4");
});

test("a move makes a sound", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.sounded = "";
      start.call(this, when);
    };
  });
  await open(page);
  await play(page, "c");
  await expect(page.locator("html")).toHaveAttribute("data-sounded");
});

test("the name of the side to move is yellow", async ({ page }) => {
  await open(page);
  await expect(page.locator(".to-move .name")).toHaveCSS("background-color", "rgb(255, 221, 85)");
});

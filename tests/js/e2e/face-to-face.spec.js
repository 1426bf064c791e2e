// A tablet that lies flat between two people.

import { button, expect, expectNoAxe, open, play, point, status, test } from "./support/index.js";
import { QUICK_WIN, occupied } from "./support/play.js";

test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

const far = (page) => page.locator(".edge.far");

async function sitFaceToFace(page) {
  await open(page, "#/terni-lapilli?first=red");
  await button(page, "Face to face").click();
  await expect(far(page)).toBeVisible();
}

test("each player has Undo at their own edge, and a reload shifts nothing", async ({ page }) => {
  await sitFaceToFace(page);
  await play(page, "c n");
  await far(page).getByRole("button", { name: "Undo" }).click();
  await expect(occupied(page)).toHaveCount(1);
  await page.goto("about:blank");
  await open(page);
  await expect(far(page)).toBeVisible();
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift).toBe(0);
});

for (const [width, height] of [[360, 640], [820, 1180], [1180, 820]]) {
  test(`at ${width}x${height} a whole game goes by keyboard, with no axe violation`, async ({ page }) => {
    await sitFaceToFace(page);
    await page.setViewportSize({ width, height });
    await expectNoAxe(page);
    for (const name of QUICK_WIN.split(" ")) await point(page, name).press("Enter");
    await expect(status(page)).toHaveAttribute("data-result", "red");
    await expectNoAxe(page);
  });
}

test("the computer's opponent keeps the usual table", async ({ page }) => {
  await sitFaceToFace(page);
  await open(page, "#/achi?first=red&computer=green");
  await expect(far(page)).toHaveCount(0);
});

test("an exhibit can ask for it", async ({ page }) => {
  await page.goto("./?exhibit&face-to-face#/terni-lapilli");
  await expect(far(page)).toBeVisible();
  await expectNoAxe(page);
});

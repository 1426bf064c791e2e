// The page's end of the worker, and the worker's tables. Review drives them, as it asks many questions.

import { alert, button, expect, open, test } from "./support/index.js";

const TIGERS = "#/review/aadu-puli?first=goats&moves=c3.c4-c2";
const CROSSES = "#/review/tic-tac-toe?first=x&moves=c.n.ne.e.sw";

/** Makes the first worker one that says it is ready, and then does only `onRequest`. */
async function rigFirstWorker(page, onRequest) {
  await open(page, "#/rota");
  await page.evaluate((behaviour) => {
    const real = globalThis.lapilli.startWorker;
    const log = (globalThis.rigged = []);
    const fake = {
      terminate: () => log.push("stopped"),
      postMessage() {
        log.push("asked");
        setTimeout(() => (behaviour === "break" ? fake.onerror(new Event("error")) : fake.onmessage({ data: Uint8Array.of(1) })));
      },
    };
    globalThis.lapilli.startWorker = () => {
      globalThis.lapilli.startWorker = real;
      setTimeout(() => fake.onmessage({ data: Uint8Array.of(0) }));
      return fake;
    };
  }, onRequest);
}

const log = (page) => page.evaluate(() => globalThis.rigged);

test("a search that is no longer wanted is stopped, not waited for", async ({ page }) => {
  await rigFirstWorker(page, "search for ever");
  await open(page, TIGERS);
  await expect.poll(() => log(page)).toEqual(["asked"]);
  await open(page, CROSSES);
  await expect(page.locator(".verdict")).toContainText("at move 2");
  expect(await log(page)).toEqual(["asked", "stopped"]);
});

test("a worker that breaks down is reported, and replaced on the next try", async ({ page }) => {
  await rigFirstWorker(page, "break");
  await open(page, CROSSES);
  await expect(alert(page)).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.locator(".verdict")).toContainText("at move 2");
  expect(await log(page)).toEqual(["asked", "stopped"]);
});

for (const damaged of [false, true]) {
  test(`a ${damaged ? "damaged table is fetched once, and done without" : "sound table is fetched once"}`, async ({ page, host }) => {
    let fetches = 0;
    host.on(/tables\/aadu-puli\.bin/, (reply) => {
      fetches += 1;
      if (damaged) reply.body = reply.body.subarray(0, -1);
    });
    await open(page, `${TIGERS}&at=2`);
    if (damaged) await expect(alert(page)).toContainText("table did not load");
    await expect(page.locator(".verdict")).toContainText("at move");
    expect(fetches).toBe(1);
  });
}

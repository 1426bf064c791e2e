// WebKitGTK on a virtual screen. Playwright can drive only its own patched build, so Selenium does
// the driving here.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { Builder, By } from "selenium-webdriver";
import { webkitDriver } from "./browsers.js";

async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (listener.address());
  await once(listener.close(), "close");
  return port;
}

/** Starts a browser, lends it to `use`, and ends it. @param {(webkit: WebKit) => Promise<void>} use */
export async function withWebKit(use) {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const command = ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", webkitDriver(), `--port=${port}`];
  // A group of its own, so that the screen, the driver and the browser end together.
  const group = spawn("xvfb-run", command, { detached: true, stdio: "ignore", env: { ...process.env, LANGUAGE: "en" } });
  await once(group, "spawn");
  try {
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000 });
    const driver = await new Builder().usingServer(address).forBrowser("MiniBrowser").build();
    await use(new WebKit(driver));
    await driver.quit();
  } finally {
    process.kill(-group.pid);
  }
}

class WebKit {
  /** @param {import("selenium-webdriver").WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** Waits for an element to be in the page. @param {string | By} what a CSS selector, or any locator */
  async find(what) {
    const locator = typeof what === "string" ? By.css(what) : what;
    const all = () => this.driver.findElements(locator);
    await expect.poll(async () => (await all()).length, `${locator}`).toBeGreaterThan(0);
    return (await all())[0];
  }

  /** @param {string | By} what */
  async click(what) {
    const element = await this.find(what);
    await this.driver.executeScript((element) => element.scrollIntoView({ block: "nearest" }), element);
    await this.driver.actions().move({ origin: element, duration: 0 }).click().perform();
  }

  /** Presses the button or link that has this name. @param {string} name */
  press(name) {
    return this.click(By.xpath(`//*[self::button or self::a][normalize-space()="${name}"][not(@disabled)]`));
  }

  /** Places a piece on each point of a list such as `"c n"`. @param {string} points */
  async play(points) {
    for (const name of points.split(" ")) {
      await this.click(`[data-point="${name}"]`);
      await this.find(`[data-point="${name}"][data-piece]`);
    }
  }

  /** @param {string} selector @param {string} property */
  async style(selector, property) {
    const element = await this.find(selector);
    return this.driver.executeScript((element, property) => getComputedStyle(element)[property], element, property);
  }
}

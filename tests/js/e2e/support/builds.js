// Second builds of the site, for tests of deploying over a cached one.

import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./host.js";

/** The name of the build folder in `dist`. */
export function buildName(dist = DIST) {
  return readdirSync(dist).filter((name) => name.startsWith("build-"))[0];
}

/**
 * Writes to `folder` what a rebuild would give: the same site, with its files at new addresses.
 * @param {string} folder @param {string} name
 */
export function rebuild(folder, name) {
  cpSync(DIST, folder, { recursive: true });
  renameSync(join(folder, buildName()), join(folder, name));
  for (const file of ["index.html", "sw.js", "manifest.webmanifest"].map((each) => join(folder, each))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(buildName(), name));
  }
  return folder;
}

/** Gives the site in `folder` the service worker of release 0.1. @param {string} folder @param {string} name */
export function withReleasedWorker(folder, name) {
  const files = readdirSync(join(folder, name), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(?!br$|gz$)\w+$/.test(file))
    .map((file) => file.replaceAll("\\", "/"));
  const script = readFileSync(join(import.meta.dirname, "../../../fixtures/sw-0.1.txt"), "utf8")
    .replace('"build/"', `"${name}/"`)
    .replace('["every file of the build"]', JSON.stringify(files));
  writeFileSync(join(folder, "sw.js"), script);
  return folder;
}

/** The build that `page` is running. @param {import("@playwright/test").Page} page */
export function runningBuild(page) {
  return page.evaluate(() => Reflect.get(globalThis, "lapilli").assets.split("/").at(-2));
}

// What every spec imports. Each test has a `host` of its own, which serves dist/ under the
// strictest policy that the site supports.

import { test as base, expect } from "@playwright/test";
import { Host } from "./host.js";

export { expect };
export * from "./host.js";
export * from "./page.js";

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies
  host: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  // Uncaught errors and breaches of the policy fail a test. One that expects some empties this list.
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (event) => errors.push(String(event.error())));
      context.on("console", (message) => {
        if (/Content.Security.Policy/.test(message.text())) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

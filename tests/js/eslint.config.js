// ESLint runs at the top of the checkout, so the patterns below start there.

import { join } from "node:path";
import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

/**
 * Styles may use what every browser had by the end of 2021, and what is listed here. Anything else
 * goes inside `@supports`.
 */
const STYLE_FEATURES = {
  available: 2021,
  // The build rewrites these.
  allowFunctions: ["light-dark"],
  allowSelectors: [
    "nesting",
    // These, and the values below, are in every browser of crates/site/browserslist.
    ...["backdrop", "focus-visible"],
  ],
  allowPropertyValues: { "align-self": ["start"], "overflow-wrap": ["anywhere"] },
  allowProperties: [
    // So are these, some with a prefix that the build adds.
    ...["accent-color", "appearance", "color-scheme", "contain", "outline", "paint-order", "user-select"],
    // A browser loses nothing that matters by passing over the rest.
    ...["forced-color-adjust", "overscroll-behavior", "resize", "text-size-adjust", "text-wrap"],
  ],
  allowAtRules: ["page"],
  allowMediaConditions: ["forced-colors"],
};

/** The rule above does not look inside functions, shorthands and custom properties. */
const NEWER_VALUES = {
  selector: `:matches(${[
    "Dimension[unit=/^([sdl]v|cq|r?lh)/]",
    "Identifier[name=subgrid]",
    "Declaration[property=/^--/] > Raw[value=/[0-9]([sdl]v|cq|r?lh)|color-mix|okl(ch|ab)/]",
  ]}):not(Atrule[name=supports] *)`,
  message: "The oldest supported browsers lack this: put it inside @supports.",
};

/** The compat plugin does not see these. */
const NEWER_STATIC_METHODS = ["AbortSignal.any", "AbortSignal.timeout", "Response.json", "URL.canParse", "URL.parse"]
  .map((name) => name.split("."))
  .map(([object, property]) => ({ object, property, message: "The oldest supported browsers lack it." }));

export default [
  { ignores: ["tests/js/test-results"] },
  {
    files: ["**/*.{js,mjs}"],
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["static/**/*.js"], ignores: ["static/sw.js"], languageOptions: { globals: globals.browser } },
  // What visitors run must suit the browsers in crates/site/browserslist.
  {
    ...compat.configs["flat/recommended"],
    files: ["static/**/*.js"],
    languageOptions: { ecmaVersion: 2021 },
    settings: { browserslistOpts: { config: join(import.meta.dirname, "../../crates/site/browserslist") } },
  },
  { files: ["static/**/*.js"], rules: { "no-restricted-properties": ["error", ...NEWER_STATIC_METHODS] } },
  { files: ["static/trouble.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
  { files: ["static/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.{js,mjs}"], ignores: ["static/**"], languageOptions: { globals: globals.node } },
  // Tests also hold functions that run in the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/font-family-fallbacks": "error",
      "css/no-duplicate-imports": "error",
      "css/no-empty-blocks": "error",
      "css/no-invalid-at-rule-placement": "error",
      "css/no-invalid-at-rules": "error",
      "css/no-invalid-named-grid-areas": "error",
      // The sheets are joined, so a custom property may come from another file.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      "css/use-baseline": ["error", STYLE_FEATURES],
      "no-restricted-syntax": ["error", NEWER_VALUES],
    },
  },
];

import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "playwright-report"] },
  {
    files: ["**/*.js"],
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["static/**/*.js"], ignores: ["static/sw.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.js"], ignores: ["static/**"], languageOptions: { globals: globals.node } },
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
    },
  },
];

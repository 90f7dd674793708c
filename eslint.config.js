import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", ".cache/", "**/testdata/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // Go is the class that wasm_exec.js defines.
    files: ["site/**", "wasm/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, Go: "readonly" } },
  },
  {
    // Tests run in Node, and hand functions to the browser.
    ignores: ["site/**", "wasm/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, Go: "readonly" } },
  },
];

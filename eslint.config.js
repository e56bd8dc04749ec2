import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["gen", "target", "ui/dist", "ui/src/platform/generated.ts"] },
  js.configs.recommended,
  { files: ["ui/**/*.{ts,tsx}"], extends: [ts.configs.strict] },
  {
    files: ["ui/src/**/*.{ts,tsx}"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: ":not(CallExpression) > [name=reportError], CallExpression > .arguments[name=reportError]",
          message: "It throws when it is called as a method. Pass `reportFault`.",
        },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  // Every function of a catalogue gives a sentence.
  { files: ["ui/src/text/en/*.ts"], rules: { "@typescript-eslint/explicit-module-boundary-types": "off" } },
  // The oldest engines must parse it, and ES5 has no `catch` without a name.
  {
    files: ["ui/public/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Intl: false, Uint8Array: false } },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  // Tests run in Node and send functions to the page, so they see both sets of globals.
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);

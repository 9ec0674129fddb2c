import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/testing/**", "e2e/**"];
const SOURCE = ["{apps,packages}/*/src/**/*.ts", "bench/**/*.ts"];
/** One lookbehind is a syntax error in Safari 15.4, and takes its whole chunk with it. */
const NO_LOOKBEHIND = {
  selector: String.raw`:matches(Literal[raw=/\(\?<[=!]/], TemplateElement[value.raw=/\(\?<[=!]/])`,
  message: "Safari 15.4 has no lookbehind.",
};

export default defineConfig(
  globalIgnores(["**/dist", "**/test-results", "packages/messages/src/compiled"]),
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-lines": ["error", 300],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: [...SOURCE, "scripts/**/*.{mjs,ts}", "examples/*.mjs"],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: [...SOURCE, "**/*.svelte"],
    ignores: TESTS,
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["apps/server/src/**/*.ts"],
    ignores: [...TESTS, "**/rooms/domain/policy.ts", "**/format-3/**", "**/migrations/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            'Literal[value="class"], :matches(BinaryExpression, SwitchCase) > Literal[value="friends"]',
          message: "Only the policy asks whether a room or a group is a class's.",
        },
      ],
    },
  },
  {
    files: ["apps/web/{src,public}/**/*.{js,ts}", "packages/*/src/**/*.ts"],
    ignores: TESTS,
    rules: { "no-restricted-syntax": ["error", NO_LOOKBEHIND] },
  },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  svelte.configs.recommended,
  { files: ["**/*.svelte", "**/*.svelte.ts"], languageOptions: { parserOptions: { parser: ts.parser } } },
  // svelte-check finds undefined names, and unlike this rule it knows the DOM's types.
  { files: ["**/*.svelte"], rules: { "no-undef": "off" } },
  {
    files: ["**/*.svelte"],
    rules: {
      "no-restricted-syntax": [
        "error",
        NO_LOOKBEHIND,
        ...[
          ":not(SvelteStyleElement) > SvelteText",
          "SvelteAttribute[key.name=/^(aria-label|title|placeholder|alt|label)$/] > SvelteLiteral",
        ].map((text) => ({
          selector: `${text}[value=/[A-Za-z]/]`,
          message: "Take text from the catalogue.",
        })),
      ],
    },
  },
  { files: ["apps/web/**", "e2e/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["apps/web/src/**"],
    ignores: ["apps/web/src/app/storage.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["localStorage", "sessionStorage", "indexedDB", "cookieStore"].map((name) => ({
          name,
          message: "Use app/storage.ts, which forgets a player's keys when they go.",
        })),
      ],
    },
  },
  {
    files: TESTS,
    rules: {
      "@typescript-eslint/no-explicit-any": "off",
      // Playwright and Vitest read a fixture's needs from its destructuring, even an empty one.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
      "no-restricted-properties": ["error", { property: "waitForTimeout", message: "Wait for a condition." }],
    },
  },
);

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Dependencies point one way: app and cli -> lib -> engine. */
const importsNone = (...group) => ({
  "no-restricted-imports": ["error", { patterns: [{ group }] }],
});

export default defineConfig(
  globalIgnores(["build", "dist"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["web/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      "no-restricted-properties": [
        "error",
        ...["with", "toSorted", "toSpliced", "toReversed"].map((property) => ({
          property,
          message: "Chrome 109, the last for Windows 7, lacks it.",
        })),
      ],
    },
  },
  {
    files: ["web/lib/**/*.ts"],
    rules: {
      ...importsNone("**/app/**", "**/cli/**"),
      "no-restricted-globals": ["error", "window", "document", "localStorage"],
    },
  },
  { files: ["web/app/**/*.ts"], rules: importsNone("**/cli/**") },
  { files: ["web/cli/**/*.ts"], rules: importsNone("**/app/**") },
);

import js from "@eslint/js";
import tseslint from "typescript-eslint";

const forbidImports = (files, group, message) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] },
});

export default tseslint.config(
  { ignores: ["**/dist", "**/node_modules", ".cache"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ["**/*.ts"],
    ignores: ["tests/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["tests/**"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off", "@typescript-eslint/no-explicit-any": "off" },
  },
  forbidImports(
    ["rules/**"],
    ["@pulumi/*", "node:fs", "node:fs/*", "node:child_process", "**/pack/*", "**/cli/*"],
    "Rules are pure: no SDK, no I/O, and nothing from the layers above.",
  ),
  forbidImports(
    ["pack/**"],
    ["@pulumi/aws", "@pulumi/vault", "commander", "**/cli/*"],
    "Every preview loads the pack, so it stays free of provider SDKs and of the command.",
  ),
);

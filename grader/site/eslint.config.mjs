// The paths start from the root of the project, where .ci/lint runs ESLint.
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  // These mix the names of Node or Emscripten with the browser's.
  { files: ["grader/site/tests/*", "grader/hosts/browser/judge/imports.js"], rules: { "no-undef": "off" } },
  // The pages' scripts are joined into one, and use each other's top-level names. tsc checks those.
  {
    files: ["grader/tutor/**/*.js", "grader/course/**/*.js", "exercises/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "@typescript-eslint/no-unused-vars": ["error", { vars: "local" }] },
  },
);

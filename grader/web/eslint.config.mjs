import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      // The player is a plain script, since a replay file holds it as it is.
      "@typescript-eslint/triple-slash-reference": ["error", { path: "always" }],
    },
  },
  // These mix the names of Node or Emscripten with the browser's.
  { files: ["tests/*", "judge/imports.js"], rules: { "no-undef": "off" } },
);

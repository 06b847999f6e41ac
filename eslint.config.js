import js from "@eslint/js";
import globals from "globals";

/** The parts of web/, highest first. Each may import only from the rows below its own. */
const LAYERS = [
  ["app/write", "app/talk", "example"],
  ["app/explore", "app/proofreading", "app/texts"],
  ["app/panels"],
  ["app/settings"],
  ["app/shared"],
  ["foreword.js", "offline.js", "access"],
  ["embedding"],
  ["field"],
  ["engine"],
  ["storage"],
  ["ui"],
];
/** The class of errors, which imports nothing. */
const SHARED = "engine.refusal";

const oneWayImports = LAYERS.flatMap((layer, depth) =>
  layer.map((part) => {
    const forbidden = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== part)
      .map((other) => other.replace("app/", "(app.)?"));
    // A selector cannot hold a slash.
    const path = `^[.\\x2F]+(?!${SHARED})(${forbidden.join("|")})(\\x2F|$)`;
    const selector = `:matches(ImportDeclaration, ImportExpression)[source.value=/${path}/]`;
    const message = `${part} may import only from the layers below it: see eslint.config.js.`;
    return {
      files: [`web/${part}`, `web/${part}/**`],
      rules: { "no-restricted-syntax": ["error", { selector, message }] },
    };
  }),
);

export default [
  { ignores: [".venv/", "build/", "dist/", "py_model/", "web/vendor/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/**", "tests/**", "benchmarks/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**", "npm/**", "benchmarks/**"], languageOptions: { globals: globals.node } },
  {
    files: ["extension/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.webextensions } },
  },
  { files: ["web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  ...oneWayImports,
];

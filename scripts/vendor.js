// Writes web/vendor/: each library that the page imports, as one ES module with its types.
// The page has no bundler, and a worker cannot use an import map.

import fs from "node:fs";
import { buildSync } from "esbuild";
import { whenChanged } from "./shell.js";

const VENDOR = "web/vendor";
const LIBRARIES = {
  comlink: "comlink",
  "floating-ui": "@floating-ui/dom",
  idb: "idb",
};
const TYPEFACE =
  "@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-normal.woff2";

await whenChanged(`${VENDOR}/.stamp`, ["package-lock.json", "scripts/vendor.js"], () => {
  fs.rmSync(VENDOR, { recursive: true, force: true });
  for (const [name, library] of Object.entries(LIBRARIES)) {
    const contents = `export * from "${library}";\n`;
    const outfile = `${VENDOR}/${name}.js`;
    const stdin = { contents, resolveDir: "." };
    buildSync({ stdin, outfile, bundle: true, format: "esm", minify: true });
    fs.writeFileSync(`${VENDOR}/${name}.d.ts`, contents);
  }
  fs.copyFileSync(`node_modules/${TYPEFACE}`, `${VENDOR}/legible.woff2`);
});

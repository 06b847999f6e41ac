// node scripts/package.js FOLDER
// Writes the npm package's own files into FOLDER, beside the site that is in FOLDER/site.

import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";

const SOURCE = path.join(import.meta.dirname, "../npm");
const [folder] = process.argv.slice(2);

buildSync({
  entryPoints: [path.join(SOURCE, "index.js")],
  outdir: folder,
  bundle: true,
  format: "esm",
  // The entry says where the files are. Left in, this would have an app's bundler hunt for them.
  define: { "import.meta.url": "undefined" },
});
for (const name of ["vite.js", "vite.d.ts"]) {
  fs.copyFileSync(path.join(SOURCE, name), path.join(folder, name));
}

/** The Vite plugin. Foreword's worker, Python and models must reach the browser unchanged. */

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = "foreword/";
const LISTING = "foreword-site.json";
/** @type {Record<string, string>} The types that a browser insists on. */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {import("./vite.js").Options} options
 * @returns {import("vite").Plugin}
 */
export default function foreword({ site = fileURLToPath(new URL("site", import.meta.url)) } = {}) {
  const read = (/** @type {string} */ name) => fs.readFileSync(path.join(site, name));
  if (!fs.existsSync(path.join(site, LISTING))) {
    throw new Error(`${site} is not a Foreword site. Write one with: foreword site -o ${site}`);
  }
  const names = () => [LISTING, ...Object.keys(JSON.parse(`${read(LISTING)}`).files)];

  return {
    name: "foreword",

    config({ base = "/" }, { command }) {
      // As in Vite itself, a relative base counts only in a build.
      const isRelative = base === "" || base.startsWith(".");
      const root = isRelative ? (command === "build" ? "." : "") : base.replace(/\/$/, "");
      return { define: { FOREWORD_ASSETS: JSON.stringify(`${root}/${FOLDER}`) } };
    },

    configureServer({ config, middlewares }) {
      middlewares.use(config.base + FOLDER, (request, response, next) => {
        const name = request.url?.slice(1).split("?")[0] || "index.html";
        if (!names().includes(name)) return next();
        response.setHeader("Content-Type", TYPES[path.extname(name)] ?? "application/octet-stream");
        response.end(read(name));
      });
    },

    generateBundle() {
      if (this.environment?.config.consumer === "server") return;
      for (const name of names()) {
        this.emitFile({ type: "asset", fileName: FOLDER + name, source: read(name) });
      }
    },
  };
}

// node scripts/extension.js SITE FOLDER
// Writes FOLDER/chromium and FOLDER/firefox: each is the extension, around a site's files.

import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";

const ROOT = path.join(import.meta.dirname, "..");
const SOURCE = path.join(ROOT, "extension");

/** The host goes beside the worker, because the site's modules find files from their own place. */
const HOST = "web/engine/host.js";

/** What each browser adds to manifest.json. */
const BROWSERS = {
  chromium: {
    background: { service_worker: "extension/background.js", type: "module" },
    permissions: ["offscreen"],
    // The options page sends files to the host.
    message_serialization: "structured_clone",
    minimum_chrome_version: "148",
  },
  firefox: {
    background: { scripts: ["extension/background.js", HOST], type: "module" },
    permissions: [],
    browser_specific_settings: {
      gecko: {
        id: "foreword@extension",
        strict_min_version: "142.0",
        data_collection_permissions: { required: ["none"] },
      },
    },
  },
};

/** The site's own pages, and what only a bundler or a type checker reads. */
const LEFT_OUT =
  /\.ts$|^web\/[^/]*\.html$|^web\/service-worker|^extension\/(content|_locales|manifest)/;

/**
 * @param {string} site
 * @param {string} folder
 * @param {(typeof BROWSERS)[keyof typeof BROWSERS]} particulars
 */
function writeExtension(site, folder, particulars) {
  const at = (/** @type {string} */ name) => path.join(folder, name);
  const filter = (/** @type {string} */ _, /** @type {string} */ copy) =>
    !LEFT_OUT.test(path.relative(folder, copy).replaceAll(path.sep, "/"));
  fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync(site, at("web"), { recursive: true, filter });
  fs.cpSync(SOURCE, at("extension"), { recursive: true, filter });
  fs.cpSync(path.join(SOURCE, "_locales"), at("_locales"), { recursive: true });

  // A content script cannot be a module.
  for (const script of ["content/watch.js", "content/field.js"]) {
    const inject = [path.join(SOURCE, "content/event-target.js")];
    bundle(script, { outfile: at(`extension/${script}`), format: "iife", minify: true, inject });
  }
  // The host has the real engine. Whatever else imports it gets the host's.
  bundle("host/host.js", { outfile: at(HOST), format: "esm" });
  fs.writeFileSync(at("web/engine/client.js"), 'export * from "/extension/options/engine.js";\n');

  const common = readJson("extension/manifest.json");
  const { version } = readJson("package.json");
  const permissions = [...common.permissions, ...particulars.permissions];
  const manifest = { ...common, version, ...particulars, permissions };
  fs.writeFileSync(at("manifest.json"), JSON.stringify(manifest, null, 2));
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  buildSync({ entryPoints: [path.join(SOURCE, entry)], bundle: true, ...options });
}

/** @param {string} name */
function readJson(name) {
  return JSON.parse(fs.readFileSync(path.join(ROOT, name), "utf8"));
}

const [site, folder] = process.argv.slice(2);
for (const [browser, particulars] of Object.entries(BROWSERS)) {
  writeExtension(site, path.join(folder, browser), particulars);
  console.log(`Wrote the extension for ${browser} to ${path.join(folder, browser)}`);
}

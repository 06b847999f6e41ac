/** Starts Python in this worker, from the site's own files. */

import { Refusal } from "./refusal.js";
import { importScript, siteUrl } from "./site/download.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Download } from "./site/download.js" */
/** @import { Site } from "./site/site.js" */

const WASM = "runtime/pyodide.asm.wasm";
const LIBRARY = "runtime/python_stdlib.zip";
const LIBRARY_REST = "runtime/python_stdlib_rest.zip";
const LOCK = "runtime/pyodide-lock.json";
const PREDICTOR = "runtime/py_model.zip";
/** Pyodide's loader only logs some failures, such as a lack of memory, and then waits for ever. */
const BOOT_SECONDS = 120;
const EMPTY_MODULE = new TextEncoder().encode("\0asm\x01\0\0\0");

/** Needs no listing, so it can begin at once. */
export function importPyodide() {
  return Promise.all(["runtime/pyodide.js", "runtime/pyodide.asm.js"].map(importScript));
}

/**
 * The files that a start needs.
 * @param {Site} site
 */
export function pythonFiles(site) {
  return [...(site.isSaved ? [] : [WASM, LIBRARY, LOCK]), ...laterFiles(site)];
}

/**
 * Those that are needed only once Pyodide has booted.
 * @param {Site} site
 */
function laterFiles(site) {
  const wheel = Object.keys(site.listing.files).find((path) => path.endsWith(".whl"));
  return [String(wheel), LIBRARY_REST, PREDICTOR];
}

/**
 * Resolves once py_model is imported.
 * @param {Site} site
 * @param {ReturnType<typeof importPyodide>} scripts
 * @param {(length: number) => void} [onChunk]
 */
export async function startPython(site, scripts, onChunk) {
  /** @param {string} path */
  const fetchFile = (path) => site.download(path, { onChunk });
  const later = Promise.all(laterFiles(site).map(fetchFile));
  const booted = Promise.all([loaderOptions(site, fetchFile), scripts]).then(boot);
  try {
    const [pyodide, files] = await Promise.all([booted, later]);
    const contents = await Promise.all(files.map(({ blob }) => blob.arrayBuffer()));
    await install(pyodide, laterFiles(site), contents);
    return pyodide;
  } catch (cause) {
    throw cause instanceof Refusal ? cause : notStarted(cause);
  }
}

/**
 * Where the loader finds its files. It only logs a failure, so they are checked beforehand.
 * @param {Site} site
 * @param {(path: string) => Promise<Download>} fetchFile
 */
async function loaderOptions(site, fetchFile) {
  new WebAssembly.Module(EMPTY_MODULE); // A policy may forbid it.
  const runtime = siteUrl("runtime/");
  // The service worker checked what it saved.
  if (site.isSaved) return { indexURL: runtime };
  const [wasm, library, lock] = await Promise.all([WASM, LIBRARY, LOCK].map(fetchFile));
  const wasmUrl = await addressOf(WASM, wasm, "application/wasm");
  await WebAssembly.compileStreaming(fetch(wasmUrl));
  return {
    // The loader adds the file's name. After a blob's address, that is an ignored fragment.
    indexURL: wasmUrl.startsWith("blob:") ? `${wasmUrl}#` : runtime,
    stdLibURL: await addressOf(LIBRARY, library, "application/zip"),
    lockFileContents: await lock.blob.text(),
    packageBaseUrl: runtime,
  };
}

/**
 * Pyodide takes addresses, not bytes. That of a blob spares a second download, and has the right
 * type whatever the server says. But a content security policy may forbid it.
 * @param {string} path
 * @param {Download} download
 * @param {string} type
 */
async function addressOf(path, { blob, headers }, type) {
  if (headers.has("Content-Security-Policy") && headers.get("Content-Type") === type) {
    return siteUrl(path);
  }
  const copy = URL.createObjectURL(new Blob([blob], { type }));
  return fetch(copy).then(
    () => copy,
    () => siteUrl(path),
  );
}

/**
 * @param {[object, Awaited<ReturnType<typeof importPyodide>>]} parts
 * @returns {Promise<PyodideAPI>}
 */
function boot([options, [{ loadPyodide }, core]]) {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("It took too long")), BOOT_SECONDS * 1000);
    loadPyodide({ ...options, createPyodideModule: core.default }).then(resolve, reject);
  });
}

/**
 * Installs msgpack from its wheel, puts the rest of the library on the path, and imports py_model.
 * @param {PyodideAPI} pyodide
 * @param {string[]} paths
 * @param {ArrayBuffer[]} contents
 */
async function install(pyodide, [wheel], [wheelBytes, rest, predictor]) {
  // Imports make many objects and no garbage.
  const collector = pyodide.pyimport("gc");
  collector.disable();
  pyodide.FS.mkdir("/runtime");
  pyodide.FS.writeFile(`/${wheel}`, new Uint8Array(wheelBytes), { canOwn: true });
  pyodide.FS.writeFile(`/${LIBRARY_REST}`, new Uint8Array(rest), { canOwn: true });
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:/${wheel}`, { deps: false });
  pyodide.pyimport("sys").path.append(`/${LIBRARY_REST}`);
  pyodide.pyimport("encodings").__path__.append(`/${LIBRARY_REST}/encodings`);
  pyodide.unpackArchive(predictor, "zip");
  pyodide.pyimport("py_model.bridge");
  collector.enable();
}

/** @param {any} cause */
function notStarted(cause) {
  if (!globalThis.WebAssembly) {
    return new Refusal("WebAssembly is turned off in this browser. Allow it for this site.", {
      code: "no-webassembly",
    });
  }
  // The last line of a Python traceback is the one that says what went wrong.
  const detail = String(cause?.message ?? cause).trim().split("\n").at(-1) ?? "";
  return new Refusal(
    "Python did not start. Close other tabs and reload, or update the browser. If this is your " +
      "site, upload it again, and allow 'wasm-unsafe-eval' in its content security policy. " +
      "({detail})",
    { code: "python-not-started", detail },
  );
}

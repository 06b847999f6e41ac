/**
 * Reads users' files, in a Python of its own. A large file then holds up no suggestion, Stop ends
 * the reading at once, and the memory that it took is given back.
 */

import { Bridge } from "../bridge.js";
import { expose } from "../calls.js";
import { importPyodide, startPython } from "../python.js";
import { Site } from "../site/site.js";

const started = Site.open().then(
  async (site) => new Bridge(await startPython(site, importPyodide()), site),
);
started.catch(() => {}); // `read` reports it.

/**
 * @param {File} file
 * @param {Record<string, string>} options
 * @returns {Promise<any>} What `read` in py_model/bridge/files.py gives.
 */
async function read(file, options) {
  const [bridge, contents] = await Promise.all([started, file.arrayBuffer()]);
  const bytes = new Uint8Array(contents);
  return bridge.withPackages(() => bridge.call("files.read", [file.name, options], bytes));
}

const reader = { read };
/** @typedef {typeof reader} Reader */
expose(reader);

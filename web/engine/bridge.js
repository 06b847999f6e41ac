/** The JavaScript side of py_model/bridge. */

import { Refusal } from "./refusal.js";
import { bytesOf } from "./site/packed.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Site } from "./site/site.js" */

/** A call needed a module that is not installed. */
class MissingModule extends Error {}

export class Bridge {
  #pyodide;
  #site;
  #call;
  /** @type {Set<string>} */
  #installed = new Set();

  /**
   * @param {PyodideAPI} pyodide
   * @param {Site} site
   */
  constructor(pyodide, site) {
    this.#pyodide = pyodide;
    this.#site = site;
    this.#call = pyodide.pyimport("py_model.bridge").Bridge().call;
  }

  /**
   * @param {string} name Such as "words.load".
   * @param {unknown[]} args
   * @param {Uint8Array} [data] Goes before `args`.
   * @returns {any}
   */
  call(name, args = [], data = undefined) {
    const reply = JSON.parse(this.#call(name, JSON.stringify(args, wellFormed), data));
    if ("error" in reply) throw Refusal.from(reply.error);
    if ("missing" in reply) throw new MissingModule(reply.missing);
    return reply.result;
  }

  /**
   * Do some work, and again after installing each package that it turns out to need.
   *
   * @template T
   * @param {() => T | Promise<T>} work
   * @returns {Promise<T>}
   */
  async withPackages(work) {
    for (const tried = new Set(); ; ) {
      try {
        return await work();
      } catch (error) {
        const path = error instanceof MissingModule && this.#site.listing.packages[error.message];
        if (!path || tried.has(path)) throw error;
        tried.add(path);
        await this.install(path);
        // If it cannot be kept for use offline, it is fetched again next time.
        if (path in this.#site.listing.groups) await this.#site.keep(path).catch(() => {});
      }
    }
  }

  /** @param {string} path One of the site's packages. */
  async install(path) {
    const archive = await bytesOf(await this.#site.get(path));
    if (this.#installed.has(path)) return;
    this.#pyodide.unpackArchive(archive, "zip");
    this.#pyodide.pyimport("importlib").invalidate_caches();
    this.#installed.add(path);
  }

  /**
   * Let Python import some JavaScript functions.
   *
   * @param {string} name
   * @param {object} functions
   */
  provide(name, functions) {
    this.#pyodide.registerJsModule(name, functions);
  }
}

/**
 * A slice of text can end in half an emoji, which Python could not encode.
 *
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}

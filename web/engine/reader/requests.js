/** What a page can ask about the user's files. Each public method is one request. */

import { wrap } from "../calls.js";
import { Refusal } from "../refusal.js";
import { siteUrl } from "../site/download.js";

/** @import { Remote } from "comlink" */
/** @import { Reader } from "./worker.js" */

export class ReaderRequests {
  /** @type {{remote: Remote<Reader>, ended: Promise<never>, end(): void} | undefined} */
  #reader;

  /**
   * The first call starts the reader, which stays for the next file until `closeReader`.
   *
   * @param {File} file
   * @param {Record<string, string>} options An encoding or a field.
   */
  readFile(file, options) {
    const { remote, ended } = (this.#reader ??= startReader());
    return Promise.race([remote.read(file, options), ended]);
  }

  /** A file that is still being read is refused. */
  closeReader() {
    this.#reader?.end();
    this.#reader = undefined;
  }
}

export function notRead() {
  return new Refusal("The file was not read. Choose it again.", { code: "reader-stopped" });
}

function startReader() {
  const worker = new Worker(siteUrl("engine/reader/worker.js"), { type: "module" });
  const stopping = new AbortController();
  const end = () => stopping.abort();
  /** @type {Promise<never>} */
  const ended = new Promise((_, reject) => {
    stopping.signal.onabort = () => {
      worker.terminate();
      reject(notRead());
    };
  });
  worker.onerror = end;
  return { remote: /** @type {Remote<Reader>} */ (wrap(worker)), ended, end };
}

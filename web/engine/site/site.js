/** The site's files, each checked against its listing. */

import { Refusal } from "../refusal.js";
import { download, isSaved } from "./download.js";
import { CAN_STORE, readStored, removeStored, store } from "./optional.js";

/** @import { Download, DownloadOptions } from "./download.js" */
/** @import { Listing } from "./listing.js" */
/** @import { SiteFile } from "./packed.js" */

const LISTING = "foreword-site.json";

export class Site {
  /** @type {Map<string, Blob>} Held until they are stored, so that none is fetched twice. */
  #downloaded = new Map();

  /**
   * @param {Listing} listing
   * @param {boolean} isSaved Whether the service worker has all but the optional files.
   */
  constructor(listing, isSaved) {
    this.listing = listing;
    this.isSaved = isSaved;
  }

  static async open() {
    const { blob, headers } = await download(LISTING);
    const listing = await new Response(blob).json().catch(() => null);
    if (listing?.files && listing.groups) return new Site(listing, isSaved(headers));
    throw new Refusal("{path} is missing or damaged. Upload the whole site again.", {
      code: "listing-damaged",
      path: LISTING,
    });
  }

  /**
   * The bytes to download for these files.
   * @param {string[]} paths
   */
  sizeOf(paths) {
    const parts = paths.flatMap((path) => this.#partsOf(path));
    return parts.reduce((sum, part) => sum + this.listing.files[part].size, 0);
  }

  /**
   * Makes an `onChunk` that says how much of these files has arrived, at each hundredth.
   * @param {string[]} paths
   * @param {(share: number) => void} onShare
   * @returns {(length: number) => void}
   */
  progress(paths, onShare) {
    const total = this.sizeOf(paths);
    let [loaded, reported] = [0, 0];
    return (length) => {
      loaded += length;
      if (loaded - reported < total / 100 && loaded !== total) return;
      reported = loaded;
      onShare(Math.min(loaded / total, 1));
    };
  }

  /**
   * A file, from the device if it is there.
   * @param {string} path
   * @param {DownloadOptions} options
   * @returns {Promise<SiteFile>}
   */
  async get(path, options = {}) {
    const parts = this.#partsOf(path).map((part) => this.#getPart(part, options));
    const blob = new Blob(await Promise.all(parts));
    return { blob, gzipped: this.listing.packed[path]?.gzipped };
  }

  /**
   * A file that is in one piece, from the server or the service worker.
   * @param {string} path
   * @param {DownloadOptions} options
   * @returns {Promise<Download>}
   */
  async download(path, options) {
    const file = await download(path, options);
    if (file.blob.size !== this.listing.files[path].size) throw replaced(path);
    return file;
  }

  /**
   * Put a group of optional files on the device. What an earlier attempt stored is not fetched.
   * @param {string} group
   * @param {DownloadOptions} options
   */
  async keep(group, options = {}) {
    for (const path of this.listing.groups[group]) {
      // The browser's own cache would only hold a second copy.
      const file = await this.#getPart(path, { ...options, cache: "no-store" });
      options.signal?.throwIfAborted();
      if (CAN_STORE && this.#downloaded.delete(path)) await this.#store(path, file);
    }
  }

  /**
   * How many of a group's files are on the device.
   * @param {string} group
   * @returns {Promise<"none" | "some" | "all">}
   */
  async kept(group) {
    const files = await Promise.all(this.listing.groups[group].map((path) => this.#stored(path)));
    return files.every(Boolean) ? "all" : files.some(Boolean) ? "some" : "none";
  }

  /** @param {string} group */
  async remove(group) {
    for (const path of this.listing.groups[group]) {
      this.#downloaded.delete(path);
      if (CAN_STORE) await removeStored(path);
    }
  }

  /** @param {string} path */
  #partsOf(path) {
    return this.listing.packed[path]?.parts ?? [path];
  }

  /** @param {string} path */
  #stored(path) {
    return readStored(path, this.listing.files[path].digest);
  }

  /**
   * @param {string} path
   * @param {DownloadOptions} options
   */
  async #getPart(path, options) {
    const here = this.#downloaded.get(path) ?? (await this.#stored(path));
    if (here) {
      options.onChunk?.(here.size);
      return here;
    }
    const { blob } = await this.download(path, options);
    this.#downloaded.set(path, blob);
    return blob;
  }

  /**
   * A stored file is never asked for again, so it must be right to the last byte.
   * @param {string} path
   * @param {Blob} file
   */
  async #store(path, file) {
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
    const digest = `sha256-${btoa(String.fromCharCode(...hash))}`;
    if (digest !== this.listing.files[path].digest) throw replaced(path);
    await store(path, digest, file).catch((error) => {
      if (error.name !== "QuotaExceededError") throw error;
      throw new Refusal("This device's storage is full.", { code: "storage-full" });
    });
  }
}

/** @param {string} path */
function replaced(path) {
  return new Refusal(
    "{path} is cut off or was replaced. Reload the page. If that does not help, upload the whole " +
      "site again.",
    { code: "site-file-replaced", path },
  );
}

/** Fetches one of the site's files, with errors that name the cause and the fix. */

import { Refusal } from "../refusal.js";

const SITE = new URL("../../", import.meta.url);
const STALL_SECONDS = 30;
/** IIS answers 404 for an extension that it does not know. */
const UNCOMMON = /\.(msgpack|wasm|whl)$/;

/**
 * @typedef {object} Download
 * @property {Blob} blob
 * @property {Headers} headers
 *
 * @typedef {object} DownloadOptions
 * @property {(length: number) => void} [onChunk]
 * @property {AbortSignal} [signal]
 * @property {RequestCache} [cache] By default, the browser's copy if the server says it is current.
 */

/** @param {string} path Within the site. */
export function siteUrl(path) {
  return new URL(path, SITE).href;
}

/**
 * @param {string} path
 * @param {DownloadOptions} options
 * @returns {Promise<Download>}
 */
export async function download(path, { onChunk, signal, cache = "no-cache" } = {}) {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const watch = () => setTimeout(abort, STALL_SECONDS * 1000);
  let timer = watch();
  let response;
  signal?.addEventListener("abort", abort);
  try {
    signal?.throwIfAborted();
    response = await fetch(siteUrl(path), { cache, signal: stop.signal });
    if (response.ok) {
      const blob = await readBody(response, (length) => {
        clearTimeout(timer);
        timer = watch();
        onChunk?.(length);
      });
      return { blob, headers: response.headers };
    }
  } catch {
    throw stop.signal.aborted ? stalled(path) : failed(path);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
  throw missing(path, response.status);
}

/** @param {string} path */
export async function importScript(path) {
  try {
    return await import(siteUrl(path));
  } catch {
    throw new Refusal(
      "{path} did not load. Check the connection, and that the server has the whole file and " +
        "sends it as text/javascript.",
      { code: "script-not-loaded", path },
    );
  }
}

/**
 * Whether the service worker answered, from the copy that it keeps for use offline.
 * @param {Headers} headers
 */
export function isSaved(headers) {
  return headers.has("Foreword-Saved");
}

/**
 * @param {Response} response
 * @param {(length: number) => void} onChunk
 */
async function readBody(response, onChunk) {
  // A saved copy is a blob already, and has no progress to show.
  if (isSaved(response.headers)) {
    const file = await response.blob();
    onChunk(file.size);
    return file;
  }
  const reader = response.body?.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader?.read())?.value); ) {
    chunks.push(chunk);
    onChunk(chunk.length);
  }
  return new Blob(chunks);
}

/** @param {string} path */
function stalled(path) {
  return new Refusal("The download of {path} stalled. Check the connection and try again.", {
    code: "download-stalled",
    path,
  });
}

/** @param {string} path */
function failed(path) {
  return new Refusal("The download of {path} failed. Check the connection and try again.", {
    code: "download-failed",
    path,
  });
}

/**
 * @param {string} path
 * @param {number} status
 */
function missing(path, status) {
  const extension = UNCOMMON.exec(path)?.[0];
  if (status === 404 && extension) {
    return new Refusal(
      "{path} is missing: the server answered 404. Upload the whole site again. If the file is " +
        "there, give the server a MIME type for {extension} files.",
      { code: "site-file-missing-or-unknown", path, extension },
    );
  }
  return new Refusal(
    "{path} is missing: the server answered {status}. Upload the whole site again.",
    { code: "site-file-missing", path, status },
  );
}

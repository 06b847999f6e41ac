/**
 * The device's copies of the site's optional files: the languages used, and the neural model.
 *
 * A file is known by its path and digest, so it outlives each update that leaves it unchanged.
 * service-worker.js renews and prunes the same cache.
 */

import { siteUrl } from "./download.js";

const CACHE = `foreword-optional:${siteUrl("")}`;

/** Not over plain HTTP. Nor in an extension, whose files are on the device already. */
export const CAN_STORE = isSecureContext && CACHE.includes(":http");

/**
 * @param {string} path
 * @param {string} digest
 * @returns {Promise<Blob | undefined>}
 */
export async function readStored(path, digest) {
  try {
    const copy = await caches.match(key(path, digest), { cacheName: CACHE, ignoreVary: true });
    return await copy?.blob();
  } catch {
    return undefined; // Where storage is refused, nothing was stored.
  }
}

/**
 * @param {string} path
 * @param {string} digest
 * @param {Blob} file
 */
export async function store(path, digest, file) {
  await removeStored(path);
  await (await caches.open(CACHE)).put(key(path, digest), new Response(file));
}

/** @param {string} path Every version of this file goes. */
export async function removeStored(path) {
  const cache = await caches.open(CACHE);
  await cache.delete(siteUrl(path), { ignoreSearch: true, ignoreVary: true });
}

/**
 * @param {string} path
 * @param {string} digest
 */
function key(path, digest) {
  return `${siteUrl(path)}?${encodeURIComponent(digest)}`;
}

/** Files to and from the device. */

import { make } from "./dom.js";

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/**
 * Download as NAME-DATE.EXTENSION.
 *
 * @param {Blob} content
 * @param {string} name
 * @param {string} extension
 */
export function saveFile(content, name, extension) {
  const href = URL.createObjectURL(content);
  const today = new Date().toLocaleDateString("sv"); // Swedish dates are ISO dates.
  make("a", { href, download: `${name}-${today}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}

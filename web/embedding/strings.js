/** Puts the field's few strings, and its errors, into the language of the host's page. */

import { interfaceLanguage } from "../ui/translate.js";

/** @type {Promise<void> | undefined} */
let loading;

/**
 * @param {string} assets
 * @returns {Promise<void> | undefined} Undefined if there is nothing to wait for.
 */
export function translateStrings(assets) {
  const language = document.documentElement.lang.toLowerCase();
  if (/^(en\b|$)/.test(language) || interfaceLanguage() !== "en") return undefined;
  return (loading ??= import("../ui/catalogues.js")
    .then(({ useLanguage }) => useLanguage(language, ["field", "engine"], assets))
    .catch(() => {})); // English will do.
}

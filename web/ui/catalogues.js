/** Fetches translations: locales/LANGUAGE/AREA.json maps each English text to its translation. */

import { setLanguage } from "./translate.js";

const TRANSLATED = ["de", "es", "fr", "it", "nl", "pt"];
/** Where two areas translate one text, the later wins. */
export const AREAS = ["engine", "field", "files", "models", "spelling", "words", "page"];

let latest = "";

/**
 * Put the interface into a language. Whatever cannot be fetched stays in English.
 *
 * @param {string} code Such as "de" or "en-GB".
 * @param {string[]} areas The parts of the interface that this page shows.
 * @param {string | URL} site The folder that holds locales/.
 */
export async function useLanguage(code, areas = AREAS, site = new URL("..", import.meta.url)) {
  latest = code;
  const [base] = code.split("-");
  if (!TRANSLATED.includes(base)) return setLanguage(base === "en" ? code : "en", {});
  const catalogues = await Promise.all(
    areas.map((area) =>
      fetch(new URL(`locales/${base}/${area}.json`, site))
        .then((response) => response.json())
        .catch(() => ({})),
    ),
  );
  if (code === latest) setLanguage(code, Object.assign({}, ...catalogues));
}

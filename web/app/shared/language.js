/** One language for the suggestions and the interface, in every tab and view. */

import { engine } from "../../engine/client.js";
import { recordNames } from "../../storage/record.js";
import { AREAS, useLanguage } from "../../ui/catalogues.js";
import { settings } from "./settings.js";

const listed = new Promise((resolve) => {
  engine.listen(({ kind }) => kind === "languages" && resolve(undefined));
});

/** The languages to start in, the most wanted first. */
export function wantedLanguages() {
  const { language } = settings.current;
  if (language) return [language];
  // Someone who has written here without a language stored came when there was only English.
  const hasWritten = recordNames().some((name) => /^(draft|keystrokes|settings)$/.test(name));
  return hasWritten ? ["en"] : [...navigator.languages];
}

/** The site's languages, each named in its own words. */
export async function languageChoices() {
  if (!engine.language) await Promise.race([listed, engine.settled]);
  return engine.languages.map((code) => ({ code, name: ownName(code) }));
}

/**
 * Rejects, with nothing changed, if the language cannot be fetched.
 *
 * @param {string} code
 */
export async function chooseLanguage(code) {
  if (await engine.call("useLanguage", code)) settings.change({ language: code, model: "" });
}

/** Keep the engine and the interface in the stored language, which the first visit settles. */
export function followLanguage() {
  let chosen = settings.current.language;
  let shown = "";
  // A view with a catalogue of its own names it: <html data-catalogue="talk">.
  const own = document.documentElement.dataset.catalogue;
  const areas = own ? [...AREAS, own] : AREAS;

  /** @param {string | undefined} code */
  function translate(code) {
    if (code && code !== shown) useLanguage((shown = code), areas);
  }

  settings.follow(({ language }) => {
    if (language === chosen || !language) return;
    chosen = language;
    if (language !== engine.model?.shipped) engine.send("useLanguage", language);
  });
  engine.listen(({ kind }) => {
    if (kind === "languages" && engine.language && !chosen) {
      settings.change({ language: (chosen = engine.language) });
    }
    // A site with a model of its own has no choice of language, so it speaks that model's.
    translate(engine.language || shown || engine.model?.language);
  });
}

/** @param {string} code */
function ownName(code) {
  const names = new Intl.DisplayNames(code, { type: "language", style: "short" });
  const name = names.of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** The languages that a site holds. One that was written around its own model lists none. */

import { baseLanguage } from "../../ui/tags.js";
import { Refusal } from "../refusal.js";

/** @import { Site } from "./site.js" */

/**
 * The site's best language for a user: ["pt-BR", "en"] gives "pt".
 *
 * @param {Site} site
 * @param {readonly string[]} preferred Language tags, best first.
 * @returns {string | undefined}
 */
export function nearestLanguage(site, preferred) {
  const held = Object.keys(site.listing.languages);
  const nearest = (/** @type {string} */ tag) =>
    held.find((code) => code.toLowerCase() === tag.toLowerCase()) ??
    held.find((code) => code === baseLanguage(tag)) ??
    held.find((code) => baseLanguage(code) === baseLanguage(tag));
  return preferred.map(nearest).find(Boolean);
}

/**
 * @param {Site} site
 * @param {string} language
 */
export function modelPath(site, language) {
  return site.listing.languages[language] ?? "model.msgpack";
}

/** @param {string} language */
export function languageGroup(language) {
  return `language:${language}`;
}

/** @param {string} language */
export function notOnSite(language) {
  return new Refusal("This site has no model for {language}.", {
    code: "language-not-on-site",
    language,
  });
}

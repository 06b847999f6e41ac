/** What the host tells each page of the user's settings. */

import { settings } from "../../web/app/shared/settings.js";
import { interfaceLanguage, onLanguage, t } from "../../web/ui/translate.js";
import { manner } from "../manner.js";

/**
 * @param {chrome.runtime.Port} port
 * @returns {import("../protocol.js").Setup}
 */
export function setupFor({ sender }) {
  const { count, phrases, space, capitals, numberKeys } = settings.current;
  const learn = settings.current.learn && sender?.tab?.incognito === false;
  return {
    options: { count, phrases, space, capitals, numberKeys, learn, ...manner.current },
    language: interfaceLanguage(),
    // A page cannot fetch the catalogue, as none of the extension's files is open to the web.
    texts: {
      Suggestions: t("Suggestions"),
      "Suggestions: {words}": t("Suggestions: {words}"),
      "No suggestions. {reason}": t("No suggestions. {reason}"),
      "↓ chooses, Esc closes": t("↓ chooses, Esc closes"),
    },
  };
}

/** @param {() => void} listener */
export function watchSetup(listener) {
  settings.follow(listener);
  manner.follow(listener);
  onLanguage(listener);
}

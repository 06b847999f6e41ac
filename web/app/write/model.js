/** Keeps the text in the language and direction of the model in use. */

import { engine } from "../../engine/client.js";
import { t } from "../../ui/translate.js";
import { notify } from "../shared/notices.js";
import { settings } from "../shared/settings.js";

/** @param {HTMLTextAreaElement} text */
export function followModel(text) {
  function followLanguage() {
    if (!engine.model) return;
    text.lang = engine.model.language;
    text.dir = engine.model.direction;
  }

  followLanguage();
  engine.listen((event) => {
    if (event.kind === "model") followLanguage();
    if (event.kind === "fallback") {
      notify("model", `${event.reason} ${t("The site’s own model is in use instead.")}`);
      settings.change({ model: "" });
    }
  });
}

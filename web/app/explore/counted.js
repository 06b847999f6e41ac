import { make } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";

/**
 * For a model that was built on top of another, a note on which text its counts describe.
 *
 * @param {import("./replies.js").About} about
 */
export function countedText({ options }) {
  if (!options.base) return "";
  const note = t(
    "These counts describe only the text that was added. They leave out the model that it was built on.",
  );
  return make("p", { className: "note" }, note);
}

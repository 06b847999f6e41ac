/** The changes that the user can make to one word or shortcut, and what is said of each. */

import { engine } from "../../engine/client.js";
import { button, quoted } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";
import { attempt, unlessUnsaved } from "./outcome.js";

/** @import { Outcome } from "./outcome.js" */
/** @typedef {keyof ReturnType<typeof wording>} Operation */

/** @param {string} word */
function wording(word) {
  return {
    add: { label: t("Add"), done: t("Added “{word}”.", { word }) },
    forget: { label: t("Forget"), done: t("Forgot “{word}”.", { word }) },
    block: { label: t("Block"), done: t("Blocked “{word}”.", { word }) },
    unblock: { label: t("Unblock"), done: t("Unblocked “{word}”.", { word }) },
    define: { label: t("Save"), done: t("Made the shortcut “{word}”.", { word }) },
    undefine: { label: t("Remove"), done: t("Removed “{word}”.", { word }) },
  };
}

/**
 * Make one change to each of some words. If one is refused, none is made.
 *
 * @param {Operation} operation
 * @param {string[]} words
 * @param {string[]} rest The operation's other arguments.
 * @returns {Promise<Outcome>}
 */
export async function change(operation, words, ...rest) {
  const { saved, before } = await engine.call("changeWords", operation, words, ...rest);
  const [{ phrase }] = before.excerpts;
  const done =
    operation === "define" && phrase && phrase !== rest[0]
      ? t("Changed “{word}”. It was “{phrase}”.", { word: words[0], phrase })
      : wording(words.join(", "))[operation].done;
  const undo = async () => unlessUnsaved(t("Undone."), await engine.call("undoWords", before));
  return { text: unlessUnsaved(done, saved), undo };
}

/**
 * @param {HTMLElement} section
 * @param {Operation} operation
 * @param {string} word
 */
export function changeButton(section, operation, word) {
  const { label } = wording(word)[operation];
  const act = () => attempt(section, () => change(operation, [word]));
  return button(label, act, { ariaLabel: `${label} ${word}` });
}

/** @param {string} text The user's, in the language of the model. */
export function inLanguage(text) {
  return quoted(text, engine.model?.language);
}

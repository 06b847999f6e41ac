/** Each section of a panel has a line that says how its last action went. */

import { button, within } from "../../ui/dom.js";
import { errorText, t } from "../../ui/translate.js";

/**
 * What to say, and what takes the action back if anything can.
 *
 * @typedef {string | {text: string, undo: Action} | void} Outcome
 */
/** @typedef {() => Promise<Outcome>} Action */

const MOST_NAMED = 10;

/**
 * Run an action, and report in its section.
 *
 * @param {HTMLElement} section
 * @param {Action} action
 */
export async function attempt(section, action) {
  const line = within(section, ".outcome");
  line.textContent = "";
  try {
    const outcome = (await action()) ?? "";
    line.classList.remove("failed");
    if (typeof outcome === "string") line.replaceChildren(outcome);
    else line.replaceChildren(outcome.text, " ", undoButton(section, line, outcome.undo));
  } catch (error) {
    showFailure(section, error);
  }
}

/**
 * @param {HTMLElement} section
 * @param {unknown} error
 */
export function showFailure(section, error) {
  const line = within(section, ".outcome");
  line.textContent = errorText(error);
  line.classList.add("failed");
  line.scrollIntoView({ block: "nearest" });
}

/** @param {string[]} names */
export function firstFew(names) {
  return names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? "…" : "");
}

/**
 * @param {string} done
 * @param {boolean} saved
 * @returns {string} What was done, and that it will not last if it is not on the device.
 */
export function unlessUnsaved(done, saved) {
  return saved ? done : `${done} ${t("The browser has not stored this, so it may not last.")}`;
}

/**
 * @param {HTMLElement} section
 * @param {HTMLElement} line
 * @param {Action} undo
 */
function undoButton(section, line, undo) {
  return button(t("Undo"), () => {
    line.tabIndex = -1;
    line.focus({ preventScroll: true }); // The button is about to go.
    attempt(section, undo);
  });
}

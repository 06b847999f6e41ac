/** Tells the user's own typing from the other ways in which text arrives. */

/** @import { Cause } from "../types.js" */

const CLIPBOARD = /Paste|Drop|Drag|Cut|Yank/;
const SEVERAL_LETTERS = /[\p{L}\p{N}][^]*[\p{L}\p{N}]/u;

/** Follows one field's input events, and the composition that they may be part of. */
export class Causes {
  isComposing = false;
  #element;
  #composed = "";

  /**
   * @param {HTMLElement} element
   * @param {() => void} onCommit Called when a composition ends.
   * @param {AbortSignal} signal
   */
  constructor(element, onCommit, signal) {
    this.#element = element;
    const start = (/** @type {CompositionEvent} */ { data }) => {
      this.isComposing = true;
      this.#composed = data;
    };
    const end = () => {
      this.isComposing = false;
      onCommit();
    };
    element.addEventListener("compositionstart", start, { signal });
    element.addEventListener("compositionend", end, { signal });
  }

  /**
   * A phone keyboard that is still composing would type its letters again after an edit. Leaving
   * the field is the one way to make it commit them first.
   */
  commit() {
    if (!this.isComposing) return;
    this.#element.blur();
    this.#element.focus({ preventScroll: true });
    this.isComposing = false;
  }

  /**
   * @param {Event} event An "input" or "beforeinput".
   * @returns {Cause}
   */
  of(event) {
    const { inputType = "", data, isTrusted } = /** @type {InputEvent} */ (event);
    if (inputType.startsWith("history")) return "undoing";
    if (!isTrusted || !inputType || CLIPBOARD.test(inputType)) return "inserting";
    // Android's keyboards paste as if they were typing, but nobody types two letters at once.
    if (inputType === "insertText" && SEVERAL_LETTERS.test(data ?? "")) return "inserting";
    if (inputType !== "insertCompositionText") return "typing";
    const before = Math.max(wordsIn(this.#composed), 1);
    this.#composed = data ?? "";
    return wordsIn(this.#composed) > before ? "inserting" : "typing";
  }
}

/** @param {string} text */
function wordsIn(text) {
  return text.match(/\S+/g)?.length ?? 0;
}

/**
 * A surface in a page that cannot be trusted.
 *
 * A script can change a field's text, and `execCommand` even makes the "input" event a trusted one.
 * But no script can make a trusted "keydown" or "beforeinput". So a change is the user's only if
 * one of those came first, with the very letters that were added. After any other change, nothing
 * is offered and nothing is learned.
 */

import { changeAt, changed } from "../../web/field/change.js";

/** @import { Cause, Change, Surface } from "../../web/field/types.js" */

/** Editors take these over before they come to a "beforeinput". Z and Y are Undo and Redo. */
const EDITING_KEY = /^(Enter|Backspace|Delete|[zy])$/i;

/** @implements {Surface} */
export class GuardedSurface {
  element;
  #surface;
  #seen;
  /** @type {string | undefined} What the user's keys have carried since the text last changed. */
  #keyed;
  /** Whether the text and the caret are as the user's typing left them. It begins with a key. */
  #isUsers = true;
  /** How many characters before the caret the user has put there, in one go. */
  #run;
  /** @type {(cause: Cause) => void} */
  #listener = () => {};

  /**
   * @param {Surface} surface
   * @param {string} typed What the user has typed there while this script was loading.
   * @param {AbortSignal} signal
   */
  constructor(surface, typed, signal) {
    const early = { signal, capture: true };
    this.element = surface.element;
    this.#surface = surface;
    this.#seen = surface.read();
    this.#run = this.#seen.text.endsWith(typed, this.#seen.end) ? typed.length : 0;
    const noteKey = (/** @type {KeyboardEvent} */ event) =>
      EDITING_KEY.test(event.key) && this.#note(event, "");
    this.element.addEventListener("beforeinput", (event) => this.#note(event, event.data), early);
    this.element.addEventListener("keydown", noteKey, early);
    this.element.addEventListener("blur", () => (this.#isUsers &&= surface.isEditing), early);
  }

  get isWritable() {
    return this.#isUsers && this.#surface.isWritable;
  }

  /** Whether the user typed all of the word in hand. If not, the page may have chosen its start. */
  get isWordTyped() {
    const { text, end } = this.#seen;
    const start = end - this.#run;
    return start <= 0 || /\s/.test(text.slice(start - 1, end));
  }

  get isComposing() {
    return this.#surface.isComposing;
  }

  get isEditing() {
    return this.#surface.isEditing;
  }

  get maxLength() {
    return this.#surface.maxLength;
  }

  read() {
    const { text } = this.#seen;
    // Rich text announces a key a moment late, and until then it must not pass for a script's.
    const cause = this.#judge("typing");
    if (text !== this.#seen.text && cause === "typing") this.#listener(cause);
    return this.#seen;
  }

  /**
   * @param {Change} change
   * @param {number} caret
   */
  replace(change, caret) {
    this.#extendRun(change, this.#seen.end);
    this.#seen = { text: changed(this.#seen.text, change), start: caret, end: caret };
    this.#keyed = undefined;
    this.#surface.replace(change, caret);
  }

  caretBox() {
    return this.#surface.caretBox();
  }

  /** @param {(cause: Cause) => void} listener */
  watch(listener) {
    this.#listener = listener;
    this.#surface.watch((cause) => listener(this.#judge(cause)));
  }

  /**
   * @param {Event} event
   * @param {string | null} text
   */
  #note({ isTrusted }, text) {
    if (isTrusted) this.#keyed = (this.#keyed ?? "") + (text ?? "");
  }

  /**
   * @param {Cause} cause As the events tell it.
   * @returns {Cause}
   */
  #judge(cause) {
    const [was, keyed] = [this.#seen, this.#keyed];
    const { text, start, end } = (this.#seen = this.#surface.read());
    if (!this.#isUsers) this.#run = 0;
    if (text === was.text) {
      this.#isUsers &&= start === was.start && end === was.end;
      return cause;
    }
    const change = changeAt(was.text, text, end);
    const wasKeyed = keyed !== undefined && lettersOf(keyed).includes(lettersOf(change.text));
    this.#keyed = undefined;
    this.#extendRun(change, was.end);
    // A chat empties its field when the message is sent.
    this.#isUsers = wasKeyed && cause !== "unseen" && text.trim() !== "";
    return this.#isUsers ? cause : "unseen";
  }

  /**
   * @param {Change} change
   * @param {number} caret Before it.
   */
  #extendRun({ start, end, text }, caret) {
    const kept = start <= caret && caret <= end ? Math.max(this.#run - (caret - start), 0) : 0;
    this.#run = kept + text.length;
  }
}

/**
 * Editors curl quotes and add capitals, and the letters are still the user's.
 *
 * @param {string} text
 */
function lettersOf(text) {
  return text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

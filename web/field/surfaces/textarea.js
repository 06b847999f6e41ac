/** A textarea or a text input, as a surface. */

import { isProseField } from "../kinds.js";
import { Causes } from "./causes.js";
import { Mirror } from "./mirror.js";
import { scrollToShow } from "./scroll.js";

/** @import { Cause, Change, Surface } from "../types.js" */

const UNDOABLE_EDITS = 100;
/** The browser types a line at a time, which for a long text takes seconds. */
const LONGEST_TYPED = 4000;

/** @implements {Surface} */
export class TextareaSurface {
  element;
  isEditing = false;
  #causes;
  #mirror;
  /** @type {Cause | undefined} */
  #pending;
  /** @type {(cause: Cause) => void} */
  #listener = () => {};
  /** @type {{length: number, start: number, end: number, caret: number}[]} As each edit found it. */
  #edits = [];

  /**
   * @param {HTMLTextAreaElement | HTMLInputElement} element
   * @param {AbortSignal} signal
   */
  constructor(element, signal) {
    this.element = element;
    this.#mirror = new Mirror(element, signal);
    this.#causes = new Causes(element, () => this.#announce("typing"), signal);
    element.addEventListener("input", (event) => this.#followInput(event), { signal });
    const look = () => element.matches(":focus") && this.#announce("unseen");
    // A host may set the value in answer to a key, as a chat box does on Enter, with no event.
    for (const type of ["keydown", "keyup"]) element.addEventListener(type, look, { signal });
    element.ownerDocument.addEventListener("selectionchange", look, { signal });
    signal.addEventListener("abort", () => this.watch(() => {}));
  }

  get isWritable() {
    return isProseField(this.element) && !this.element.readOnly && !this.element.disabled;
  }

  get isComposing() {
    return this.#causes.isComposing;
  }

  get maxLength() {
    return this.element.maxLength < 0 ? Infinity : this.element.maxLength;
  }

  read() {
    const { value, selectionStart, selectionEnd } = this.element;
    return { text: value, start: selectionStart ?? 0, end: selectionEnd ?? 0 };
  }

  /** @param {(cause: Cause) => void} listener */
  watch(listener) {
    this.#listener = listener;
  }

  /**
   * @param {Change} change
   * @param {number} caret
   */
  replace(change, caret) {
    const field = this.element;
    this.isEditing = true;
    this.#causes.commit();
    if (change.text || change.start < change.end) this.#type(change);
    field.setSelectionRange(caret, caret);
    this.isEditing = false;
    this.#scrollToCaret();
    this.#announce("unseen"); // The host may have had its say.
  }

  caretBox() {
    return this.#mirror.caretBox();
  }

  /** @param {Change} change */
  #type({ start, end, text }) {
    const field = this.element;
    const edit = { length: field.value.length, start, end, caret: field.selectionEnd ?? end };
    this.#edits = [...this.#edits.slice(-UNDOABLE_EDITS), edit];
    field.setSelectionRange(start, end);
    const isTypable = field.matches(":focus") && text.length <= LONGEST_TYPED;
    // Deprecated, yet the only edit that joins the browser's undo history.
    if (isTypable && field.ownerDocument.execCommand(text ? "insertText" : "delete", false, text)) {
      return;
    }
    field.setRangeText(text, start, end, "end");
    const details = { bubbles: true, composed: true, inputType: "insertText", data: text };
    field.dispatchEvent(new InputEvent("input", details));
  }

  #scrollToCaret() {
    const field = this.element;
    const overflows =
      field.scrollHeight > field.clientHeight || field.scrollWidth > field.clientWidth;
    if (!overflows) return;
    const isLastLine = field.localName === "textarea" && field.selectionEnd === field.value.length;
    if (isLastLine) field.scrollTo({ top: field.scrollHeight, behavior: "instant" });
    else scrollToShow(field, this.caretBox());
  }

  /** @param {Event} event */
  #followInput(event) {
    const cause = this.#causes.of(event);
    if (cause === "undoing") this.#restoreCaret();
    this.#announce(cause);
  }

  /** Undo selects the letters that a pick replaced, and the next key would wipe them out. */
  #restoreCaret() {
    const { text, start, end } = this.read();
    const undone = this.#edits.findLast(
      (edit) => edit.length === text.length && edit.start === start && edit.end === end,
    );
    if (undone) this.element.setSelectionRange(undone.caret, undone.caret);
  }

  /**
   * A program that is editing the field must finish first, as edits cannot be nested.
   *
   * @param {Cause} cause
   */
  #announce(cause) {
    if (this.isEditing) return;
    // Firefox may run no microtask between a key and its input, which must not pass for unseen.
    if (cause !== "unseen" || !this.#pending) this.#pending = cause;
    queueMicrotask(() => {
      const pending = this.#pending;
      this.#pending = undefined;
      if (pending) this.#listener(pending);
    });
  }
}

/**
 * A contenteditable element, as a surface.
 *
 * An editor keeps a model of its own, and hears of typing in one of two ways: it takes over the
 * "beforeinput" event, or it watches the browser change the DOM. So an edit here goes both ways,
 * just as a key does, and the editor's formatting and undo take care of themselves.
 */

import { shadowRootOf } from "../elements.js";
import { Causes } from "./causes.js";
import { elementOf, PlainText, PROTECTED } from "./plain-text.js";
import { scrollToShow } from "./scroll.js";

/** @import { Cause, Change, Surface } from "../types.js" */

const STYLES = ["bold", "italic", "underline"];

/** @implements {Surface} */
export class RichTextSurface {
  element;
  isEditing = false;
  maxLength = Infinity;
  #causes;
  #mutations = new MutationObserver(() => this.#noteChange());
  /** @type {PlainText | undefined} Kept until the DOM changes. */
  #plain;
  /** As last seen, for while the selection is elsewhere. */
  #selected = { start: 0, end: 0 };
  /** @type {Cause} Of the changes that the listener has yet to hear of. */
  #cause = "unseen";
  /** @type {(cause: Cause) => void} */
  #listener = () => {};

  /**
   * @param {HTMLElement} element
   * @param {AbortSignal} signal
   */
  constructor(element, signal) {
    const page = element.ownerDocument;
    const early = { signal, capture: true };
    this.element = element;
    this.#causes = new Causes(element, () => this.#expect("typing"), signal);
    element.addEventListener("beforeinput", (event) => this.#expect(this.#causes.of(event)), early);
    // Editors take these over before they come to a "beforeinput".
    for (const type of ["paste", "drop", "cut"]) {
      element.addEventListener(type, () => this.#expect("inserting"), early);
    }
    element.addEventListener("keydown", (event) => this.#expectKey(event), early);
    element.addEventListener("input", () => this.#noteInput(), early);
    const look = () => element.matches(":focus-within") && this.#announce();
    element.addEventListener("keyup", look, { signal });
    page.addEventListener("selectionchange", look, { signal });
    this.#mutations.observe(element, { subtree: true, childList: true, characterData: true });
    signal.addEventListener("abort", () => {
      this.#mutations.disconnect();
      this.watch(() => {});
    });
  }

  get isWritable() {
    const range = this.#range();
    const holder = range && elementOf(range.endContainer);
    return this.element.isContentEditable && !holder?.closest(PROTECTED);
  }

  get isComposing() {
    return this.#causes.isComposing;
  }

  read() {
    const plain = this.#plainText();
    const range = this.#range();
    const start = range && plain.offsetOf([range.startContainer, range.startOffset]);
    const end = range && plain.offsetOf([range.endContainer, range.endOffset]);
    if (start !== undefined && end !== undefined) this.#selected = { start, end };
    const within = (/** @type {number} */ offset) => Math.min(offset, plain.text.length);
    return { text: plain.text, start: within(this.#selected.start), end: within(this.#selected.end) };
  }

  /** @param {(cause: Cause) => void} listener */
  watch(listener) {
    this.#listener = listener;
  }

  /**
   * @param {Change} change
   * @param {number} caret
   */
  replace({ start, end, text }, caret) {
    this.isEditing = true;
    this.#causes.commit();
    if (text || start < end) {
      this.#select(start, end);
      this.#type(text);
    }
    // Editors bring the DOM up to date in a microtask of their own, which comes before this one.
    queueMicrotask(() => {
      this.#select(caret, caret);
      this.isEditing = false;
      this.#cause = "unseen";
      this.#scrollToCaret();
      this.#announce();
    });
  }

  caretBox() {
    const { endContainer = this.element, endOffset = 0 } = this.#range() ?? {};
    const range = this.element.ownerDocument.createRange();
    range.setStart(endContainer, endOffset);
    // An empty line has no letters to measure, only the break that holds it open.
    const holder = elementOf(endContainer.childNodes[endOffset] ?? endContainer) ?? this.element;
    const box = [...range.getClientRects()].at(-1) ?? holder.getBoundingClientRect();
    return new DOMRect(box.x, box.y, 0, box.height);
  }

  /** @param {string} text Takes the place of the selection. */
  #type(text) {
    const range = this.#range();
    const event = new InputEvent("beforeinput", {
      bubbles: true,
      cancelable: true,
      composed: true,
      inputType: text ? "insertText" : "deleteContentBackward",
      data: text || null,
      targetRanges: range ? [new StaticRange(range)] : [],
    });
    if (!this.element.dispatchEvent(event)) return;
    this.element.ownerDocument.execCommand(text ? "insertText" : "delete", false, text);
  }

  /**
   * Even where it moves nothing, this ends the browser's step of undo, so a pick is one of its own.
   *
   * @param {number} start
   * @param {number} end
   */
  #select(start, end) {
    const page = this.element.ownerDocument;
    const [now, plain, range] = [this.read(), this.#plainText(), this.#range()];
    if (range && now.start === start && now.end === end) {
      // It also forgets a style that was turned on for the letters still to come.
      const styles = STYLES.map((style) => page.queryCommandState(style));
      const { startContainer, startOffset, endContainer, endOffset } = range;
      page.getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
      for (const [index, style] of STYLES.entries()) {
        if (page.queryCommandState(style) !== styles[index]) page.execCommand(style);
      }
      return;
    }
    const [from, to] = [plain.pointAt(start, { later: start < end }), plain.pointAt(end)];
    if (from && to) page.getSelection()?.setBaseAndExtent(...from, ...to);
    // The browser would send this only later, and the editor must know now.
    page.dispatchEvent(new Event("selectionchange"));
  }

  /** @returns {AbstractRange | undefined} */
  #range() {
    const selection = this.element.ownerDocument.getSelection();
    const shadow = shadowRootOf(this.element);
    if (!selection?.rangeCount) return undefined;
    const range = shadow
      ? selection.getComposedRanges({ shadowRoots: [shadow] })[0]
      : selection.getRangeAt(0);
    return this.element.contains(range.endContainer) ? range : undefined;
  }

  #plainText() {
    if (this.#mutations.takeRecords().length > 0) this.#noteChange();
    return (this.#plain ??= new PlainText(this.element));
  }

  #scrollToCaret() {
    const { scrollingElement } = this.element.ownerDocument;
    let caret = this.caretBox();
    let box = elementOf(this.#range()?.endContainer ?? this.element);
    for (; box; box = box.parentElement) {
      const scrolls = box === scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflow);
      if (scrolls) caret = scrollToShow(box, caret);
    }
  }

  /** @param {KeyboardEvent} event */
  #expectKey({ key, ctrlKey, metaKey }) {
    this.#announce();
    if ((ctrlKey || metaKey) && /^[zy]$/i.test(key)) this.#expect("undoing");
    else if (key === "Enter" || key === "Backspace" || key === "Delete") this.#expect("typing");
  }

  /** @param {Cause} cause Of a change that is about to be made. */
  #expect(cause) {
    if (this.isEditing) return;
    // A paste that has not been heard of yet must not pass for typing.
    if (this.#cause !== "inserting") this.#cause = cause;
    setTimeout(() => this.#announce());
  }

  /** A program's edit has an "input" event, but no "beforeinput". */
  #noteInput() {
    if (this.#cause === "unseen") this.#expect("inserting");
  }

  /** The editor may be in the middle of its work, so the listener is told afterwards. */
  #noteChange() {
    this.#plain = undefined;
    // After a key, Chromium draws the frame before it runs any timer.
    requestAnimationFrame(() => this.#announce());
    setTimeout(() => this.#announce());
  }

  #announce() {
    if (this.isEditing) return;
    const cause = this.#cause;
    this.#cause = "unseen";
    this.#listener(cause);
  }
}

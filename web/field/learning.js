/**
 * Tells the engine what the user has typed, and nothing else.
 *
 * It keeps a copy of the text in which all that was not typed is blanked out, and reports how that
 * copy changes. So pasted text, and text from before learning was turned on, is never learned,
 * either as words or as their context. The report marks such text and does not hide it, because a
 * pasted "password:" still announces a secret.
 */

import { WITHHELD } from "../engine/withheld.js";
import { changeBetween, changed } from "./change.js";

/** @import { Change } from "./types.js" */

/** @typedef {{text: string, typed: string}} Copies `typed` has a blank for each other character. */

const REPORT_AFTER_MS = 100;
/** Unchanged text on each side of a change: enough for the words that are its context. */
const MARGIN = 300;
/** Removing more at once than this is discarding text, not correcting it. */
const LONGEST_CORRECTION = 40;

export class Learning {
  #report;
  /** @type {Copies} */
  #copies;
  /** As far as the engine has been told. */
  #reported;
  /** @type {number | undefined} Where the user is typing, so that more may be on its way. */
  #caret;
  #isFinished = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {string} text
   * @param {(was: string, is: string) => void} report Gets the same stretch before and after.
   */
  constructor(text, report) {
    this.#report = report;
    this.#reported = this.#copies = { text, typed: blanked(text) };
  }

  /**
   * A change that the user meant: what it removes is unlearned.
   *
   * @param {Change} change
   * @param {boolean} isTyped Whether what it inserts is to be learned.
   */
  revise({ start, end, text }, isTyped) {
    const removed = this.#copies.text.slice(start, end);
    const isAll = removed.length > 1 && removed.length === this.#copies.text.length;
    const isDiscard = isAll || removed.length > LONGEST_CORRECTION;
    if (isDiscard) this.passOver({ start, end, text: "" });
    this.#copies = edited(this.#copies, { start, end: isDiscard ? start : end, text }, isTyped);
    this.#caret = start + text.length;
    this.#isFinished = false;
    // Most keys only lengthen the word in hand, and can wait for one that ends it.
    if (/\s/.test(removed + text)) this.#timer ??= setTimeout(() => this.flush(), REPORT_AFTER_MS);
  }

  /** @param {Change} change One that says nothing about the user's words, such as a paste. */
  passOver(change) {
    this.flush();
    this.#copies = edited(this.#copies, change, false);
    this.#caret = change.start + change.text.length;
    this.#isFinished = false;
    this.#reported = this.#snapshot();
  }

  /** @param {number} caret Where the last changes have left it. */
  stayAt(caret) {
    this.#caret = caret;
  }

  /** The caret has gone elsewhere. */
  leave() {
    if (this.#caret === undefined) return;
    this.#caret = undefined;
    this.flush();
  }

  /** The text is done with, so its last word is whole. */
  finish() {
    this.#isFinished = true;
    this.flush();
  }

  /** Report now what has been typed. */
  flush() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const [was, is] = [this.#reported, this.#snapshot()];
    if (was.typed === is.typed) return;
    this.#reported = is;
    const { start, wasEnd, isEnd } = changeBetween(was.typed, is.typed);
    this.#report(around(was, start, wasEnd), around(is, start, isEnd));
  }

  #snapshot() {
    const [copies, caret] = [this.#copies, this.#caret];
    const insert = (/** @type {number} */ at, /** @type {string} */ text) =>
      edited(copies, { start: at, end: at, text }, true);
    if (this.#isFinished) return insert(copies.text.length, "\n");
    return caret && copies.text[caret - 1].trim() ? insert(caret, WITHHELD) : copies;
  }
}

/**
 * @param {Copies} copies
 * @param {Change} change
 * @param {boolean} isTyped
 */
function edited({ text, typed }, change, isTyped) {
  const seen = isTyped ? change : { ...change, text: blanked(change.text) };
  return { text: changed(text, change), typed: changed(typed, seen) };
}

/**
 * A stretch with its margins. A blank marks each run that was not all typed, and each end where
 * the text goes on.
 *
 * @param {Copies} copies
 * @param {number} start
 * @param {number} end
 */
function around({ text, typed }, start, end) {
  const [from, to] = [Math.max(0, start - MARGIN), end + MARGIN];
  const marked = typed
    .slice(from, to)
    .replace(/\S+/g, (run, at) =>
      run.includes(WITHHELD) ? WITHHELD + text.slice(from + at, from + at + run.length) : run,
    );
  return (from > 0 ? WITHHELD : "") + marked + (to < text.length ? WITHHELD : "");
}

/** @param {string} text */
function blanked(text) {
  return text.replace(/\S+/g, (run) => WITHHELD.repeat(run.length));
}

/**
 * The text and its caret, with all that is known of how they came to be: which letters were just
 * typed, the gaps that picks have left, what is to be learned and what Undo takes back.
 *
 * Every edit passes through here, whoever made it, so each is treated alike. It touches no DOM.
 */

import { changed } from "./change.js";
import { addSpace, gapAfter, opened, outlasts, settled } from "./gap.js";

/** @import { Gap } from "./gap.js" */
/** @import { History } from "./history.js" */
/** @import { Learning } from "./learning.js" */
/** @import { Cause, Change, Offer, Place } from "./types.js" */

/** So many picks can be undone, and each still give way to punctuation. */
const MOST_GAPS = 20;
/** A pick looks no further ahead than the rest of a word and what follows it. */
const CHARACTERS_AFTER = 100;

export class Writing {
  text;
  caret;
  maxLength = Infinity;
  /** @type {Learning | undefined} */
  learning;
  /** @type {History | undefined} */
  history;
  /** @type {Gap[]} Only the last one acts. The others wait for Undo or Backspace to reach them. */
  #gaps = [];
  /** Backspace has taken a space that the next word still needs. */
  #owesSpace = false;
  /** The stretch that was last written without moving the caret. */
  #run = { start: -1, end: -1 };
  /** @type {"adding" | "deleting" | undefined} What the step of Undo in progress is doing. */
  #doing;

  /**
   * @param {string} text
   * @param {number} caret
   */
  constructor(text, caret) {
    this.text = text;
    this.caret = caret;
  }

  /**
   * The text around the caret, as it would be with a space of its own after the last pick.
   *
   * @param {number} reach How many characters before the caret matter.
   * @returns {Place}
   */
  place(reach) {
    const from = Math.max(0, this.caret - reach);
    const gap = this.#gaps.at(-1);
    const { changes, caret } =
      gap && gap.start >= from
        ? settled(opened(gap), this.text, this.caret)
        : { changes: [], caret: this.caret };
    const near = changes
      .map(({ start, end, text }) => ({ start: start - from, end: end - from, text }))
      .reduce(changed, this.text.slice(from, this.caret + CHARACTERS_AFTER));
    return {
      before: near.slice(0, caret - from),
      after: near.slice(caret - from),
      typed: this.caret === this.#run.end ? this.caret - this.#run.start : 0,
    };
  }

  /** @param {number} caret */
  moveTo(caret) {
    this.caret = caret;
    this.#gaps = [];
    this.#doing = undefined;
    this.learning?.leave();
  }

  /**
   * @param {Change} change
   * @param {Cause} cause
   * @param {{caret?: number, byWords?: boolean}} details With `byWords`, Undo takes it back
   *   together with the rest of its word.
   */
  edit(change, cause, { caret = change.start + change.text.length, byWords = false } = {}) {
    if (cause === "unseen") this.history?.clear();
    else this.#beginStep(change, byWords);
    const last = this.#gaps.at(-1);
    const isAtCaret = change.end === this.caret && caret === change.start + change.text.length;
    if (!isAtCaret || cause === "unseen") this.moveTo(this.caret);
    this.#write(change, cause);
    this.caret = caret;
    const hasLostGap = isAtCaret && cause === "typing" && this.#gaps.at(-1) !== last;
    this.#owesSpace = hasLostGap && Boolean(last?.isMerged);
  }

  /** Put the last pick's space where it now belongs. */
  join() {
    if (this.#owesSpace) this.#space([addSpace(this.caret)], this.caret);
    this.#owesSpace = false;
    const gap = this.#gaps.at(-1);
    if (gap) this.#settle(gap);
  }

  /** Take a pick's space off the end of the text, until more is typed. */
  trim() {
    const gap = this.#gaps.at(-1);
    if (gap && this.caret === this.text.length) this.#settle({ ...gap, kind: "hidden" });
  }

  /**
   * @param {Offer} offer One that was made for `place()`.
   * @returns {boolean} False if the field has no room for it.
   */
  pick(offer) {
    const { replaces, deleteAfter, insert } = offer;
    const last = this.#gaps.at(-1);
    const spaces = last ? settled(opened(last), this.text, this.caret).changes.length : 0;
    const growth = spaces + insert.length - replaces.length - deleteAfter.length;
    if (this.text.length + growth > this.maxLength) return false;

    this.history?.begin(this.#position(), offer.keystrokesSaved);
    this.#doing = undefined;
    if (last) this.#settle(opened(last));
    // The letters already there are kept if they are right, and with them their origin.
    const kept = insert.startsWith(replaces) ? replaces.length : 0;
    const start = this.caret - replaces.length + kept;
    const change = { start, end: this.caret + deleteAfter.length, text: insert.slice(kept) };
    this.#write(change, "typing");
    this.caret = start + change.text.length;
    this.join();
    if (offer.gap) this.#gaps = [...this.#gaps.slice(-MOST_GAPS), gapAfter(offer, this.caret)];
    this.join();
    return true;
  }

  /**
   * @param {"undo" | "redo"} direction
   * @returns {number | undefined} The gain in keystrokes saved, if there was a step to take.
   */
  step(direction) {
    const step = this.history?.take(direction, this.#position());
    if (!step) return undefined;
    if (step.reverse) this.#write(step.reverse, "undoing");
    ({ caret: this.caret, gaps: this.#gaps } = step.position);
    this.#doing = undefined;
    return -step.saved;
  }

  #position() {
    return { caret: this.caret, gaps: this.#gaps };
  }

  /**
   * @param {Change} change
   * @param {boolean} byWords
   */
  #beginStep({ start, end, text }, byWords) {
    const doing = text ? "adding" : "deleting";
    const opensWord = /^\s\S/.test(this.text[start - 1] + (text || this.text.slice(start, end)));
    const goesOn = doing === this.#doing && end === this.caret && !(text && opensWord);
    if (!byWords || !goesOn) this.history?.begin(this.#position());
    // A deleted word is one step too, which ends with its first letter.
    this.#doing = byWords && (text || !opensWord) ? doing : undefined;
  }

  /**
   * @param {Change} change
   * @param {Cause} cause
   */
  #write(change, cause) {
    const { start, end, text } = change;
    const goesOn = start <= this.#run.end && this.#run.end <= end;
    this.#run = {
      start: goesOn ? Math.min(this.#run.start, start) : start,
      end: start + text.length,
    };
    this.#gaps = this.#gaps.filter((gap) => outlasts(gap, this.text, change));
    this.#apply(change, cause);
  }

  /**
   * @param {Change} change
   * @param {Cause} cause
   */
  #apply(change, cause) {
    if (cause === "inserting" || cause === "unseen") this.learning?.passOver(change);
    else this.learning?.revise(change, cause === "typing");
    this.history?.record(this.text, change);
    this.text = changed(this.text, change);
  }

  /** @param {Gap} wanted Takes the place of the last gap. */
  #settle(wanted) {
    const { gap, changes, caret } = settled(wanted, this.text, this.caret);
    const growth = changes.reduce((sum, { text }) => sum + (text ? 1 : -1), 0);
    if (growth > 0 && this.text.length + growth > this.maxLength) return;
    this.#gaps = this.#gaps.with(-1, gap);
    if (changes.length > 0) this.#space(changes, caret);
  }

  /**
   * @param {Change[]} changes Each adds or removes a space.
   * @param {number} caret
   */
  #space(changes, caret) {
    for (const change of changes) this.#apply(change, "typing");
    this.caret = caret;
    this.#run = { start: Math.min(this.#run.start, caret), end: caret };
    this.learning?.stayAt(caret);
  }
}

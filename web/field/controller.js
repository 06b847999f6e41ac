/**
 * All that can be done with suggestions in one text: offers, highlight, pick, type, delete, undo.
 *
 * It has no DOM of its own. The text is on a surface, and whatever draws the offers listens for
 * "options", "stale", "offers", "highlight", "pick", "saved" and "failure". So a bar, an on-screen
 * keyboard and a rich-text editor all behave alike.
 */

import { changeAt } from "./change.js";
import { History } from "./history.js";
import { Learning } from "./learning.js";
import { Offers } from "./offers.js";
import { withOptions } from "./options.js";
import { Writing } from "./writing.js";

/** @import { ControllerOptions } from "./options.js" */
/** @import { Cause, Change, Engine, Offer, Surface } from "./types.js" */

const LETTERS = new Intl.Segmenter();
/** No letter or word to delete is longer. */
const LOOK_BACK = 200;

export class Controller extends EventTarget {
  options;
  /** The place of the highlighted offer in `choices`, or -1. */
  highlighted = -1;
  /** @type {"typed" | "picked" | "moved"} What the user did last. */
  lastAct = "moved";
  /** While false, nothing is asked of the engine. */
  isActive = true;
  #surface;
  #engine;
  #offers;
  #writing;
  /** Where the selection starts. It ends at the caret. */
  #anchor;
  /** @type {{word?: string} | undefined} A pick that waits for the list to catch up. */
  #wanted;

  /**
   * @param {Surface} surface
   * @param {Engine} engine
   * @param {Partial<ControllerOptions>} options
   * @param {AbortSignal} signal
   */
  constructor(surface, engine, options, signal) {
    super();
    const { text, start, end } = surface.read();
    this.options = withOptions(options);
    this.#surface = surface;
    this.#engine = engine;
    this.#writing = new Writing(text, end);
    this.#anchor = start;
    this.#offers = new Offers(engine, {
      options: () => this.options,
      onStale: (hasMoved) => this.#fallBehind(hasMoved),
      onList: () => this.#catchUp(),
      onPhrase: () => this.#tell("offers"),
      onError: (error) => this.#tell("failure", error),
    });
    this.#adoptOptions();
    surface.watch((cause) => this.#follow(cause));
    engine.listen(({ kind }) => {
      if (kind === "model" || kind === "words") this.refresh();
      if (kind === "refined") this.#offers.seekPhrase();
    }, signal);
    signal.addEventListener("abort", () => {
      this.isActive = false;
      this.#writing.learning?.flush();
      this.dismiss();
    });
  }

  get text() {
    return this.#writing.text;
  }

  get caret() {
    return this.#writing.caret;
  }

  get offers() {
    return this.#offers.list;
  }

  get phrase() {
    return this.#offers.phrase;
  }

  /** The offers, and then any phrase. */
  get choices() {
    return this.phrase ? [...this.offers, this.phrase] : this.offers;
  }

  /** Whether the offers belong to earlier text, and others are on their way. */
  get isBehind() {
    return this.#offers.isBehind;
  }

  /** @param {Partial<ControllerOptions>} changes */
  update(changes) {
    this.options = withOptions(changes, this.options);
    this.#adoptOptions();
    this.#tell("options");
    this.refresh();
  }

  /** Start the engine if need be, and ask it for offers. */
  start() {
    this.isActive = true;
    this.#engine.start();
    this.#adoptOptions();
    this.refresh();
  }

  /** Ask for offers again. */
  refresh() {
    this.#absorb("unseen");
    if (this.isActive && this.#engine.model) this.#offers.renew(this.#place());
  }

  /** The surface now holds another text. Undo cannot go back past it. */
  beginAnew() {
    this.refresh();
    this.#writing.history?.clear();
    this.#writing.moveTo(this.caret);
  }

  /** Offer nothing until the text or the caret changes. */
  dismiss() {
    this.#wanted = undefined;
    this.#offers.dismiss();
  }

  /** @param {number} index Into `choices`, or -1 for none. */
  highlight(index) {
    if (index === this.highlighted) return;
    this.highlighted = index;
    this.#tell("highlight");
  }

  /**
   * Pick a word or the phrase, but only as it is offered for the text as it is now.
   *
   * @param {string} [word] With none, the best.
   */
  pick(word) {
    this.#follow("unseen");
    if (this.isBehind) {
      this.#wanted = { word };
      return;
    }
    const offer = this.choices.find((choice) => word === undefined || choice.word === word);
    if (offer) this.#take(offer);
  }

  pickPhrase() {
    if (this.phrase) this.pick(this.phrase.word);
  }

  /** @param {string} text Typed at the caret, as by a key. */
  type(text) {
    this.#absorb("unseen");
    this.#edit({ start: this.#anchor, end: this.caret, text }, "typing");
  }

  deleteLetter() {
    this.#deleteBack((before) => LETTERS.segment(before).containing(before.length - 1)?.segment);
  }

  deleteWord() {
    this.#deleteBack((before) => /\S*\s*$/.exec(before)?.[0]);
  }

  /**
   * Replace part of the text, as one step of Undo.
   *
   * @param {number} start
   * @param {number} end
   * @param {string} text
   * @param {{typed?: boolean}} origin With `typed`, it is the user's own correction, and is learned.
   */
  replace(start, end, text, { typed = false } = {}) {
    this.#absorb("unseen");
    this.#edit({ start, end, text }, typed ? "typing" : "inserting");
  }

  /** @returns {boolean} Whether there was anything to undo. It needs the option `history`. */
  undo() {
    return this.#step("undo");
  }

  redo() {
    return this.#step("redo");
  }

  /** The line is about to be ended or sent, and must not end with a pick's space. */
  endLine() {
    this.#absorb("unseen");
    if (this.caret < this.text.length) return;
    this.#write(() => this.#writing.trim());
    this.finish();
  }

  /** The text is done with, so that its last word can be learned. */
  finish() {
    this.#writing.learning?.finish();
  }

  /** The user has left the text. Store what was learned. */
  rest() {
    this.lastAct = "moved";
    this.#wanted = undefined;
    this.highlight(-1);
    this.#writing.learning?.flush();
    if (this.options.learn && this.#engine.model) this.#engine.send("saveWords");
  }

  #adoptOptions() {
    const { learn, history } = this.options;
    const writing = this.#writing;
    const report = (/** @type {string} */ was, /** @type {string} */ is) =>
      this.#engine.send("revise", was, is);
    writing.learning?.flush();
    writing.learning = learn ? (writing.learning ?? new Learning(writing.text, report)) : undefined;
    writing.history = history ? (writing.history ?? new History()) : undefined;
    if (learn && this.#engine.started) this.#engine.send("keepWords");
  }

  /**
   * Take in whatever has happened on the surface.
   *
   * @param {Cause} cause
   */
  #absorb(cause) {
    const { text, start, end } = this.#surface.read();
    const writing = this.#writing;
    writing.maxLength = this.#surface.maxLength;
    if (text !== writing.text) {
      const byWords = cause === "typing";
      const allowed = this.#surface.isWritable ? cause : "unseen";
      writing.edit(changeAt(writing.text, text, end), allowed, { caret: end, byWords });
      this.lastAct = cause === "unseen" ? "moved" : "typed";
    } else if (start !== this.#anchor || end !== writing.caret) {
      writing.moveTo(end);
      this.lastAct = "moved";
    }
    this.#anchor = start;
  }

  /** @param {Cause} cause */
  #follow(cause) {
    this.#absorb(cause);
    // An input method must keep its letters until it commits them, and Undo must stay undone.
    const joins = (cause === "typing" || cause === "inserting") && !this.#surface.isComposing;
    this.#write(() => joins && this.#writing.join());
  }

  /**
   * Change the writing, and then make the surface match it, in one edit.
   *
   * @param {() => void} change
   */
  #write(change) {
    const { text: was, caret: wasCaret } = this;
    change();
    const { text, caret } = this;
    if (text !== was || caret !== wasCaret) {
      this.#anchor = caret;
      const edit = text === was ? { start: caret, end: caret, text: "" } : changeAt(was, text, caret);
      this.#surface.replace(edit, caret);
    }
    if (this.isActive && this.#engine.model) this.#offers.follow(this.#place());
  }

  /**
   * @param {Change} change
   * @param {Cause} cause
   */
  #edit(change, cause) {
    const growth = change.text.length - (change.end - change.start);
    const isEmpty = !change.text && growth === 0;
    if (isEmpty || this.text.length + growth > this.#writing.maxLength) return;
    this.lastAct = "typed";
    this.#write(() => {
      this.#writing.edit(change, cause);
      this.#writing.join();
    });
  }

  /** @param {(before: string) => string | undefined} ending What to delete, with no selection. */
  #deleteBack(ending) {
    this.#absorb("unseen");
    const { text, caret } = this;
    const last = ending(text.slice(Math.max(0, caret - LOOK_BACK), caret)) ?? "";
    const start = this.#anchor < caret ? this.#anchor : caret - last.length;
    this.#edit({ start, end: caret, text: "" }, "typing");
  }

  /** @param {Offer} offer */
  #take(offer) {
    let fits = false;
    this.lastAct = "picked";
    this.#write(() => (fits = this.#writing.pick(offer)));
    if (!fits) return this.dismiss(); // The field is full. Tab must be free to leave it.
    const { word, keystrokesSaved } = offer;
    this.highlight(-1);
    this.#tell("pick", { word, keystrokesSaved });
    this.#tell("saved", keystrokesSaved);
    // A fault in the host's callback must not stop the suggestions.
    queueMicrotask(() => this.options.onPick?.({ word, keystrokesSaved }));
  }

  /** @param {"undo" | "redo"} direction */
  #step(direction) {
    this.#absorb("unseen");
    /** @type {number | undefined} */
    let saved;
    this.#write(() => (saved = this.#writing.step(direction)));
    if (saved) this.#tell("saved", saved);
    return saved !== undefined;
  }

  #place() {
    if (!this.#surface.isWritable || this.#anchor !== this.caret) return undefined;
    const place = this.#writing.place(this.#offers.reach);
    return { ...place, before: this.options.context + place.before };
  }

  /** @param {boolean} hasMoved */
  #fallBehind(hasMoved) {
    if (hasMoved) this.#wanted = undefined;
    this.highlight(-1);
    this.#tell("stale");
  }

  #catchUp() {
    const wanted = this.#wanted;
    this.#wanted = undefined;
    // A highlight that was made while the list was on its way stays, or Enter would be the host's.
    if (this.highlighted >= this.offers.length) this.highlight(-1);
    this.#tell("offers");
    if (wanted) this.pick(wanted.word);
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

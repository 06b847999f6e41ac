/** Keeps the list of a text's mistakes up to date, by asking Python in the pauses of typing. */

import { changeBetween } from "../../field/change.js";
import { distance, passagesOf } from "./passages.js";

/** @import { Engine } from "../../engine/client.js" */
/** @import { Passage } from "./passages.js" */

/** @typedef {{start: number, end: number, isWord: boolean}} Mistake */
/** @typedef {{mistakes: Mistake[], isWaiting: boolean, isNeural: boolean}} Verdict */

const PAUSE_MS = 500;
/** In a long text, what has been found so far is shown this often. */
const PROGRESS_MS = 500;
/** Characters. The neural model is slow, so it reads only what is this near the caret. */
const NEURAL_REACH = 2000;
const CONTEXT = 1500;

export class Checker {
  /** @type {Mistake[]} In the order of the text. */
  mistakes = [];
  /** Where the user is in the middle of typing a word, or -1. */
  typingAt = -1;
  #field;
  #engine;
  #onChange;
  #text = "";
  /** @type {Map<string, Verdict>} By a passage's text. */
  #verdicts = new Map();
  /** Rises whenever a check that is under way has become stale. */
  #round = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {HTMLTextAreaElement} field
   * @param {Engine} engine
   * @param {() => void} onChange Called when a check has finished, and now and then during one.
   */
  constructor(field, engine, onChange) {
    this.#field = field;
    this.#engine = engine;
    this.#onChange = onChange;
  }

  /**
   * Move the mistakes with the text, and drop those that the edit touched.
   *
   * @returns {number} Where the edit began.
   */
  follow() {
    const text = this.#field.value;
    const { start, wasEnd, isEnd } = changeBetween(this.#text, text);
    const by = isEnd - wasEnd;
    this.#text = text;
    this.mistakes = this.mistakes.flatMap((mistake) => {
      if (mistake.end <= start) return [mistake];
      return mistake.start < wasEnd ? [] : [moved(mistake, by)];
    });
    this.checkSoon();
    return start;
  }

  /** What was a mistake may no longer be: the model or the user's words have changed. */
  forget() {
    this.#verdicts = new Map();
    this.checkSoon();
  }

  checkSoon() {
    this.stop();
    // The page has its own notice for an engine that fails.
    this.#timer = setTimeout(() => this.check().catch(() => {}), PAUSE_MS);
  }

  stop() {
    this.#round += 1;
    clearTimeout(this.#timer);
  }

  /** Check every passage that is new, from the caret outwards. Says whether it got to the end. */
  async check() {
    this.stop();
    const round = this.#round;
    const verdicts = this.#verdicts;
    const caret = this.#field.selectionEnd;
    // Half a word would cast doubt on the one before it.
    const isUnfinished = this.typingAt === this.#text.length;
    const end = Math.max(this.#text.lastIndexOf(" "), this.#text.lastIndexOf("\n"), 0);
    const passages = passagesOf(isUnfinished ? this.#text.slice(0, end) : this.#text);
    let shown = performance.now();
    for (const passage of passages.toSorted((a, b) => distance(a, caret) - distance(b, caret))) {
      const isNear = distance(passage, caret) < NEURAL_REACH;
      const isNeural = isNear && this.#engine.neural.state === "on";
      const known = verdicts.get(passage.text);
      if (known && !(isNeural && (known.isWaiting || !known.isNeural))) continue;
      const args = [passage.text, this.#before(passage), isNeural];
      const verdict = await this.#engine.call("ask", "spelling.check", args);
      verdicts.set(passage.text, { ...verdict, isNeural });
      if (round !== this.#round) return false;
      if (performance.now() - shown > PROGRESS_MS) {
        this.#gather(passages);
        shown = performance.now();
      }
    }
    const current = new Set(passages.map(({ text }) => text));
    for (const text of verdicts.keys()) if (!current.has(text)) verdicts.delete(text);
    this.#gather(passages);
    return true;
  }

  /**
   * @param {Mistake} mistake
   * @returns {Promise<string[]>}
   */
  async repairs({ start }) {
    const passage = passagesOf(this.#text).findLast((each) => each.start <= start);
    if (!passage) return [];
    const cut = start - passage.start;
    const args = [passage.text.slice(0, cut), passage.text.slice(cut), this.#before(passage)];
    return this.#engine.call("ask", "spelling.repairs", args);
  }

  /** @param {Passage} passage */
  #before({ start }) {
    return this.#text.slice(Math.max(start - CONTEXT, 0), start);
  }

  /** @param {Passage[]} passages One that is yet to be checked keeps the mistakes that it had. */
  #gather(passages) {
    this.mistakes = passages.flatMap(({ start, text }) => {
      const found = this.#verdicts.get(text)?.mistakes.map((mistake) => moved(mistake, start));
      const isWithin = (/** @type {Mistake} */ each) =>
        each.start >= start && each.end <= start + text.length;
      return found ?? this.mistakes.filter(isWithin);
    });
    this.#onChange();
  }
}

/**
 * @param {Mistake} mistake
 * @param {number} by
 */
function moved(mistake, by) {
  return { ...mistake, start: mistake.start + by, end: mistake.end + by };
}

/** Undo and redo, by steps that a writer would recognise: a word, a pick, a paste. */

/** @import { Gap } from "./gap.js" */
/** @import { Change } from "./types.js" */

/** @typedef {{caret: number, gaps: Gap[]}} Position */

/**
 * @typedef {object} Step
 * @property {Change | undefined} reverse What takes it back.
 * @property {Position} position Where that leaves the writer.
 * @property {number} saved The keystrokes that it saved.
 */

const MOST_STEPS = 1000;

export class History {
  /** @type {Record<"undo" | "redo", Step[]>} */
  #steps = { undo: [], redo: [] };
  /** @type {Step | undefined} The step that changes are being added to. */
  #current;

  /**
   * Start a step.
   *
   * @param {Position} position
   * @param {number} saved
   */
  begin(position, saved = 0) {
    this.#steps.redo = [];
    this.#push("undo", position, saved);
  }

  /**
   * Add a change to the step in progress.
   *
   * @param {string} text Before the change.
   * @param {Change} change
   */
  record(text, change) {
    if (!this.#current) return;
    const earlier = this.#current.reverse ?? { start: change.start, end: change.start, text: "" };
    const start = Math.min(earlier.start, change.start);
    const end = Math.max(earlier.end, change.end);
    const was = text.slice(start, earlier.start) + earlier.text + text.slice(earlier.end, end);
    const growth = change.text.length - (change.end - change.start);
    // A slice would keep the whole of its text in memory. A clone does not.
    this.#current.reverse = { start, end: end + growth, text: structuredClone(was) };
  }

  /**
   * Take the last step in one direction. The changes recorded next are the way back from it.
   *
   * @param {"undo" | "redo"} direction
   * @param {Position} position The present one.
   */
  take(direction, position) {
    const step = this.#steps[direction].pop();
    if (step) this.#push(direction === "undo" ? "redo" : "undo", position, -step.saved);
    return step;
  }

  clear() {
    this.#steps = { undo: [], redo: [] };
    this.#current = undefined;
  }

  /**
   * @param {"undo" | "redo"} direction
   * @param {Position} position
   * @param {number} saved
   */
  #push(direction, position, saved) {
    this.#current = { reverse: undefined, position, saved };
    if (this.#steps[direction].push(this.#current) > MOST_STEPS) this.#steps[direction].shift();
  }
}

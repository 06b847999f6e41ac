/** Learns a long text in the worker's spare moments, so that suggestions keep coming. */

import { inTurn } from "./turns.js";
import { WITHHELD } from "./withheld.js";

/** Characters that Python learns in a few milliseconds. A key waits for one slice at most. */
const SLICE = 700;
/** Characters before a slice that bear on it: its first sentence, or the cue of a secret. */
const LEAD = 210;
/** One key brings several requests. Learning between them would make each start afresh. */
const QUIET_MS = 8;

export class SlowLearning {
  /** Characters that have yet to be learned. 0 once it has ended, for whatever reason. */
  left;
  /** @type {unknown} What ended it early, if that was a failure. */
  error;
  #words;

  /**
   * It ends by itself when the words are erased or the language changes.
   *
   * @param {import("./words.js").StoredWords} words
   * @param {string} text
   * @param {number} era
   */
  constructor(words, text, era) {
    this.#words = words;
    this.left = text.length + 1;
    this.#learn(`${text}\n`, era)
      .catch((error) => (this.error = error))
      .finally(() => this.stop());
  }

  stop() {
    this.left = 0;
  }

  /**
   * @param {string} text
   * @param {number} era
   */
  async #learn(text, era) {
    for (const { before, slice } of slices(text)) {
      await this.#spareMoment();
      await inTurn(() => {
        if (era !== this.#words.era) this.stop();
        if (this.left === 0) return;
        this.#words.change("words.change", ["revise", before, before + slice]);
        this.left -= slice.length;
      });
      if (this.left === 0) return;
    }
  }

  async #spareMoment() {
    // A message lets the page's own through, without the 4 ms that a timer would wait.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    for (let wait; (wait = this.#words.lastAsked + QUIET_MS - performance.now()) > 0; ) {
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

/**
 * Cut a text at line ends, or else after white space. `before` is marked as cut short.
 *
 * @param {string} text
 */
function* slices(text) {
  const space = /\s/g;
  for (let start = 0; start < text.length; ) {
    space.lastIndex = start + SLICE;
    const longest = text.slice(start, (space.exec(text)?.index ?? text.length) + 1);
    const lines = longest.slice(0, longest.lastIndexOf("\n") + 1);
    const slice = lines.length > SLICE / 2 ? lines : longest;
    const before = start > 0 ? WITHHELD + text.slice(Math.max(start - LEAD, 0), start) : "";
    yield { before, slice };
    start += slice.length;
  }
}

/** What a page can ask about the user's words. Each public method is one request. */

import { notRead } from "./reader/requests.js";
import { Refusal } from "./refusal.js";
import { readWordsFile, writeWordsFile } from "./words-file.js";
import { SlowLearning } from "./words-learning.js";

/** @import { Bridge } from "./bridge.js" */
/** @import { Tell } from "./protocol.js" */
/** @import { Records } from "./words-file.js" */
/** @import { StoredWords } from "./words.js" */

/**
 * @typedef {object} WordList
 * @property {{word: string, count: number, misses: string}[]} known `misses` is the word that one
 *   is taken to be a misspelling of, or "".
 * @property {string[]} blocked
 * @property {[shortcut: string, phrase: string][]} shortcuts
 */

/**
 * All that was held about some words before a change, with the phrase of any that was a shortcut.
 *
 * @typedef {{era: number, excerpts: {word: string, stored: string, phrase: string}[]}} Before
 */

export class WordsRequests {
  #bridge;
  #tell;
  #words;
  /** @type {SlowLearning | undefined} */
  #learning;

  /** @param {{bridge: Bridge, words: StoredWords, tell: Tell}} parts */
  constructor({ bridge, words, tell }) {
    this.#bridge = bridge;
    this.#words = words;
    this.#tell = tell;
  }

  keepWords() {
    return this.#words.keep();
  }

  /** @returns {Promise<boolean>} Whether all of them are now on the device. */
  async saveWords() {
    await this.#words.sync();
    return this.#words.isSaved;
  }

  /**
   * @param {string} was
   * @param {string} is What the user's typing made of it.
   */
  revise(was, is) {
    const texts = this.#bridge.call("words.typed", [was, is]);
    if (texts) this.#words.change("words.change", ["revise", ...texts]);
  }

  /** @param {string} text Finished text. */
  learn(text) {
    this.#words.change("words.change", ["learn", text]);
  }

  /** A number that stays the same until the words are erased, or the language changes. */
  wordsEra() {
    return this.#words.era;
  }

  /**
   * Begin to learn a long text, between other requests.
   *
   * @param {string} text
   * @param {number} era When the user chose it.
   */
  beginLearning(text, era) {
    this.#learning?.stop();
    this.#learning = new SlowLearning(this.#words, text, era);
  }

  /** @returns {number} How many characters of the long text are left to learn. */
  followLearning({ stop = false } = {}) {
    if (!this.#learning) throw notRead(); // It was begun in a worker that has since ended.
    if (stop) this.#learning.stop();
    if (this.#learning.error) throw this.#learning.error;
    return this.#learning.left;
  }

  /**
   * Add some of the words and shortcuts of a file.
   *
   * @param {{words: string[], shortcuts: string[][]}} entries
   * @param {number} era When it was begun.
   * @returns {{words: number, shortcuts: number} | undefined} How many were taken, in that era.
   */
  enterWords({ words, shortcuts }, era) {
    if (era !== this.#words.era) return undefined;
    return this.#words.change("words.enter", [words, shortcuts]);
  }

  /**
   * A change that the user asked for by name. It is stored before the reply, if it can be.
   *
   * @param {string} operation A method of Python's `WordOperations`.
   * @param {string | string[]} words It is made to each of them, or to none if any is refused.
   * @param {string[]} rest
   * @returns {Promise<{saved: boolean, before: Before}>}
   */
  async changeWords(operation, words, ...rest) {
    const excerpts = this.#bridge.call("words.excerpts", [operation, [words].flat()]);
    try {
      for (const { word } of excerpts) {
        this.#words.change("words.change", [operation, word, ...rest]);
      }
    } catch (error) {
      this.#words.change("words.restore", [excerpts]);
      throw error;
    }
    return { saved: await this.#announce(), before: { era: this.#words.era, excerpts } };
  }

  /**
   * Undo a change, unless the words that it was made to have gone.
   *
   * @param {Before} before
   * @returns {Promise<boolean>} Whether that is stored.
   */
  undoWords({ era, excerpts }) {
    if (era !== this.#words.era) {
      throw new Refusal("That can no longer be undone.", { code: "undo-too-late" });
    }
    this.#words.change("words.restore", [excerpts]);
    return this.#announce();
  }

  /**
   * @param {string} query
   * @param {number} limit
   * @returns {WordList}
   */
  listWords(query, limit) {
    return this.#bridge.call("words.search", [query, limit]);
  }

  /** @param {Records} records The page's, to go in the same file. */
  async exportWords(records = []) {
    return writeWordsFile({ languages: await this.#words.all(), records }, this.#checksum);
  }

  /**
   * Merge the words of an export, and hand back its records for the page to store.
   *
   * @param {File} file
   */
  async importWords(file) {
    const { languages, records } = await readWordsFile(file, this.#checksum);
    return { conflicts: await this.#words.merge(languages), records };
  }

  eraseWords() {
    return this.#words.erase();
  }

  async #announce() {
    const saved = await this.saveWords();
    this.#tell({ kind: "words" });
    return saved;
  }

  /** @type {import("./words-file.js").Checksum} */
  #checksum = (bytes) => this.#bridge.call("words.checksum", [], bytes);
}

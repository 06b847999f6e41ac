/** The user's quick phrases in their categories, for each language. */

import { StoredRecord } from "../../storage/record.js";
import { language } from "./alphabets.js";
import { starterPhrases } from "./starter-phrases.js";

/**
 * @typedef {{name: string, phrases: string[]}} Category
 * @typedef {{languages: Record<string, Category[]>}} Books
 */

class Phrasebook {
  #record = new StoredRecord("talk-phrases", /** @type {Books} */ ({ languages: {} }), { merge });
  /** In memory too, so that the phrases work where nothing can be stored. */
  #books = this.#record.read();
  /** @type {{code: string, categories: Category[]}[]} As they were before each change. */
  #earlier = [];

  constructor() {
    this.#record.watch(() => {
      this.#books = this.#record.read();
      this.#earlier = [];
    });
  }

  /** @returns {Category[]} A copy, to change and `save`. */
  categories() {
    const own = this.#books.languages[language()];
    return own ? tidy(own) : starterPhrases();
  }

  /** @param {Category[]} categories Two with one name become one. */
  save(categories) {
    this.#earlier.push({ code: language(), categories: this.categories() });
    this.#write(tidy(categories));
  }

  get canUndo() {
    return this.#earlier.at(-1)?.code === language();
  }

  undo() {
    const earlier = this.canUndo && this.#earlier.pop();
    if (earlier) this.#write(earlier.categories);
  }

  /** @param {Category[]} categories */
  #write(categories) {
    this.#books = { languages: { ...this.#books.languages, [language()]: categories } };
    this.#record.write(this.#books);
  }
}

/**
 * @param {Books} mine
 * @param {Books} imported
 * @returns {Books}
 */
function merge(mine, imported) {
  const codes = Object.keys({ ...mine.languages, ...imported.languages });
  const both = (/** @type {string} */ code) => [mine.languages[code], imported.languages[code]];
  return { languages: Object.fromEntries(codes.map((code) => [code, tidy(both(code).flat())])) };
}

/**
 * Each category and phrase once. The list may have come from a file, and hold anything.
 *
 * @param {(Category | undefined)[]} categories
 * @returns {Category[]}
 */
function tidy(categories) {
  /** @type {Map<string, Set<string>>} */
  const byName = new Map();
  for (const category of [categories].flat()) {
    if (!isText(category?.name)) continue;
    const phrases = byName.get(category.name) ?? new Set();
    for (const phrase of [category.phrases].flat()) if (isText(phrase)) phrases.add(phrase);
    byName.set(category.name, phrases);
  }
  return [...byName].map(([name, phrases]) => ({ name, phrases: [...phrases] }));
}

/**
 * @param {unknown} value
 * @returns {value is string}
 */
function isText(value) {
  return typeof value === "string" && value.trim() !== "";
}

export const phrasebook = new Phrasebook();

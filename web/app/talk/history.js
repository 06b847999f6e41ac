/** The messages that the user has said, each once, the latest first. */

import { StoredRecord } from "../../storage/record.js";
import { language } from "./alphabets.js";

/** @typedef {{text: string, language: string, at: number}} Said */

const MOST = 2000;

class History {
  #record = new StoredRecord(
    "talk-history",
    { said: /** @type {Said[]} */ ([]) },
    {
      holds: "learned",
      merge: (mine, imported) => ({ said: tidy([...mine.said, ...imported.said]) }),
    },
  );

  /** Those in the language in use. */
  texts() {
    return this.#read()
      .filter((said) => said.language === language())
      .map(({ text }) => text);
  }

  /** @param {string} text */
  file(text) {
    this.#add([{ text, language: language(), at: Date.now() }]);
  }

  /**
   * @param {string} text
   * @returns {() => void} Puts it back.
   */
  remove(text) {
    const all = this.#read();
    const gone = all.filter((said) => said.text === text && said.language === language());
    this.#record.write({ said: all.filter((said) => !gone.includes(said)) });
    return () => this.#add(gone);
  }

  erase() {
    this.#record.remove();
  }

  /** @param {Said[]} said */
  #add(said) {
    this.#record.write({ said: tidy([...said, ...this.#read()]) });
  }

  /** Always from storage, since another tab may have added to it. */
  #read() {
    return tidy(this.#record.read().said);
  }
}

/** @param {Said[]} list Which may have come from a file, and hold anything. */
function tidy(list) {
  /** @type {Map<string, Said>} */
  const latest = new Map();
  for (const said of list.filter(isSaid).sort((a, b) => b.at - a.at)) {
    const key = `${said.language} ${said.text.toLowerCase()}`;
    if (!latest.has(key)) latest.set(key, said);
  }
  return [...latest.values()].slice(0, MOST);
}

/** @param {Said | undefined} said */
function isSaid(said) {
  return typeof said?.text === "string" && said.text !== "" && Number.isFinite(said.at);
}

export const history = new History();

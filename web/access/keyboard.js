/** The on-screen keyboard: draws the pages of `layouts.js`, and types into a field's controller. */

import { make } from "../ui/dom.js";
import { t } from "../ui/translate.js";
import { icon } from "./icons.js";
import { announceRedraw, makeKey, makeRow } from "./keys.js";

/** @import { Pages } from "./layouts.js" */

/**
 * @typedef {object} Typist
 * @property {(text: string) => unknown} type
 * @property {() => unknown} deleteLetter
 * @property {() => unknown} deleteWord
 * @property {() => unknown} undo
 *
 * @typedef {{speak: () => HTMLElement, clear: () => HTMLElement}} Endings
 *   Make the two keys that end a text, which mean different things for different texts.
 */

const REPEATS = { repeats: "" };

export class Keyboard {
  element = make("div", { className: "keyboard" });
  #pages;
  #language;
  #typist;
  #endings;
  /** @type {keyof Pages} */
  #page = "main";
  #shifted = false;

  /**
   * @param {Pages} pages
   * @param {string} language
   * @param {Typist} typist
   * @param {Endings} endings
   */
  constructor(pages, language, typist, endings) {
    this.#pages = pages;
    this.#language = language;
    this.#typist = typist;
    this.#endings = endings;
    this.#draw();
  }

  #draw() {
    const focused = [...this.element.querySelectorAll(".key")].find((key) => key.matches(":focus"));
    const rows = this.#pages[this.#page].map((ids) => makeRow(ids.map((id) => this.#key(id))));
    this.element.dataset.page = this.#page;
    this.element.replaceChildren(...rows);
    announceRedraw(this.element);
    if (!(focused instanceof HTMLElement)) return;
    const keys = [...this.element.querySelectorAll("button")];
    (keys.find((key) => key.dataset.key === focused.dataset.key) ?? keys[1]).focus();
  }

  /** @param {string} id */
  #key(id) {
    const key = this.#command(id) ?? this.#character(id);
    key.dataset.key = id;
    return key;
  }

  /** @param {string} id */
  #command(id) {
    const typist = this.#typist;
    const options = { className: "command", data: REPEATS };
    switch (id) {
      case "speak":
      case "clear":
        return this.#endings[id]();
      case "space":
        return makeKey(icon("space"), () => this.#type(" "), { ...options, name: t("Space") });
      case "delete-letter": {
        const name = t("Delete letter");
        return makeKey(icon("deleteLetter"), () => typist.deleteLetter(), { ...options, name });
      }
      case "delete-word":
        return makeKey(t("Delete word"), () => typist.deleteWord(), options);
      case "undo":
        return makeKey(t("Undo"), () => typist.undo(), options);
      case "shift": {
        const pressed = this.#shifted;
        return makeKey(t("Capital"), () => this.#turnTo(this.#page, !pressed), {
          ...options,
          pressed,
        });
      }
      case "more": {
        const other = this.#page === "main" ? "more" : "main";
        const face = other === "more" ? "123 é !" : "abc";
        return makeKey(face, () => this.#turnTo(other, this.#shifted), options);
      }
    }
  }

  /** @param {string} id */
  #character(id) {
    const capital = id === "ß" ? "ẞ" : id.toLocaleUpperCase(this.#language);
    const text = this.#shifted ? capital : id;
    const options = { className: "character", name: markName(id), data: REPEATS };
    const key = makeKey(text, () => this.#type(text), options);
    key.translate = false;
    return key;
  }

  /** @param {string} text */
  #type(text) {
    this.#typist.type(text);
    // Digits come in runs. After anything else, the next key is likely to be a letter.
    this.#turnTo(/\d/.test(text) ? this.#page : "main", false);
  }

  /**
   * @param {keyof Pages} page
   * @param {boolean} shifted
   */
  #turnTo(page, shifted) {
    if (page === this.#page && shifted === this.#shifted) return;
    this.#page = page;
    this.#shifted = shifted;
    this.#draw();
  }
}

/**
 * A voice is silent for a mark on its own, so the marks have names.
 *
 * @param {string} mark
 * @returns {string | undefined}
 */
function markName(mark) {
  return {
    ".": t("Full stop"),
    "?": t("Question mark"),
    "¿": t("Opening question mark"),
    ",": t("Comma"),
    "'": t("Apostrophe"),
    "!": t("Exclamation mark"),
    "¡": t("Opening exclamation mark"),
    "-": t("Hyphen"),
    ":": t("Colon"),
    ";": t("Semicolon"),
    '"': t("Quotation mark"),
    "(": t("Opening bracket"),
    ")": t("Closing bracket"),
  }[mark];
}

/**
 * Finding something said before, in three selections at most: History, a part of the alphabet, and
 * the message. The very latest, and all of a short history, take two.
 */

import { makeKey } from "../../access/keys.js";
import { quoted } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";
import { language } from "./alphabets.js";
import { commandKey, grid, PAGE_SIZE, Pager, settingKey, textKey, topRow } from "./controls.js";
import { history } from "./history.js";
import { begins, message } from "./message.js";
import { screens } from "./screens.js";

/** @import { Screen } from "./screens.js" */

const LATEST = 3;
const INDEX = { rows: 5, columns: 4 };
/** As many as one index can lead to. Older messages have indexes of their own, behind More. */
const REACH = INDEX.rows * INDEX.columns * PAGE_SIZE;
const LONGEST_GUIDE = 14;

export function openHistory() {
  screens.home();
  const browser = new HistoryBrowser();
  screens.open(() => browser.draw());
}

class HistoryBrowser {
  #volume = 0;
  #removing = false;
  /** @type {(() => void)[]} */
  #undos = [];

  /** @returns {Screen} */
  draw() {
    const everything = history.texts();
    const matching = everything.filter((text) => begins(text, message.text));
    const all = matching.length ? matching : everything;
    const volumes = Math.max(1, Math.ceil(all.length / REACH));
    this.#volume %= volumes;
    const texts = all.slice(this.#volume * REACH).slice(0, REACH);
    if (volumes === 1 && texts.length <= PAGE_SIZE) return this.#list(texts);

    const older = () => {
      this.#volume++;
      screens.redraw();
    };
    const latest = texts.slice(0, LATEST).map((text) => this.#key(text));
    const index = inParts(texts).map((part) => this.#indexKey(part));
    const columns = Math.max(2, Math.ceil(index.length / INDEX.rows));
    return this.#screen(commandKey(t("More"), older, { disabled: volumes === 1 }), [
      ...grid(latest, LATEST),
      ...grid(index, columns, INDEX.rows),
    ]);
  }

  /** @param {string[]} texts */
  #list(texts) {
    const { rows, next } = new Pager().draw(texts, (text) => this.#key(text));
    const note = texts.length ? undefined : t("What you say will be listed here.");
    return { ...this.#screen(next, rows), note };
  }

  /**
   * @param {HTMLElement} more
   * @param {HTMLElement[]} rows
   * @returns {Screen}
   */
  #screen(more, rows) {
    const undo = () => {
      this.#undos.pop()?.();
      screens.redraw();
    };
    const top = topRow(
      more,
      settingKey(t("Remove"), this.#removing, () => (this.#removing = !this.#removing)),
      commandKey(t("Undo"), undo, { disabled: !this.#undos.length }),
    );
    const title = this.#removing ? t("Choose the message to remove") : t("History");
    return { name: "history", title, parts: [top, ...rows] };
  }

  /** @param {string[]} part Like a dictionary's page, it is named by its first and last entry. */
  #indexKey(part) {
    const [first, last] = [part[0], part[part.length - 1]].map((text) => {
      const letters = [...text];
      const guide = letters.slice(0, LONGEST_GUIDE).join("");
      return quoted(letters.length > LONGEST_GUIDE ? `${guide}…` : guide, language());
    });
    const open = () =>
      screens.open(() => {
        const kept = new Set(history.texts());
        return this.#list(part.filter((text) => kept.has(text)));
      });
    return makeKey([first, " – ", last], open, { className: "index command" });
  }

  /** @param {string} text */
  #key(text) {
    return textKey(text, language(), () => {
      if (!this.#removing) {
        message.add(text);
        return screens.home();
      }
      this.#undos.push(history.remove(text));
      this.#removing = false;
      screens.redraw();
    });
  }
}

/**
 * In alphabetical order, as the fewest parts of a page or less, of about equal size.
 *
 * @param {string[]} texts
 */
function inParts(texts) {
  const bare = (/** @type {string} */ text) => text.replace(/^[¿¡"„“«(\s]+/u, "");
  const { compare } = new Intl.Collator(language());
  const sorted = texts.toSorted((a, b) => compare(bare(a), bare(b)));
  const count = Math.ceil(sorted.length / PAGE_SIZE);
  const edge = (/** @type {number} */ part) => Math.floor((part * sorted.length) / count);
  return Array.from({ length: count }, (_, part) => sorted.slice(edge(part), edge(part + 1)));
}

/** The list of suggestions: a fixed number of equal slots, so that no target ever moves. */

import { t } from "../../ui/translate.js";
import { create } from "../elements.js";

/** @import { Offer } from "../types.js" */

let lists = 0;

export class Slots {
  element;
  /** @type {HTMLElement[]} */
  #words = [];
  #phrase;
  /** @type {HTMLElement[]} The slots that hold something, in the order of the highlight. */
  #filled = [];
  /** @type {HTMLElement | undefined} */
  #highlighted;

  /** @param {Document} page */
  constructor(page) {
    const id = `foreword-list-${++lists}`;
    this.element = create(page, "foreword-list", { id, translate: "no" });
    this.#phrase = create(page, "foreword-phrase", { id: `${id}-phrase`, "data-key": "F4" });
  }

  /** @param {{count: number, numberKeys: boolean, phrases: boolean}} options */
  configure({ count, numberKeys, phrases }) {
    const list = this.element;
    list.toggleAttribute("data-numbered", numberKeys);
    if (count !== this.#words.length) {
      this.#words = Array.from({ length: count }, (_, index) =>
        create(list.ownerDocument, "foreword-slot", {
          id: `${list.id}-${index}`,
          "data-key": `${(index + 1) % 10}`,
        }),
      );
      list.dataset.count = `${count}`;
      list.style.setProperty("--_count", `${count}`);
      list.replaceChildren(...this.#words);
    }
    if (phrases !== list.contains(this.#phrase)) {
      if (phrases) list.append(this.#phrase);
      else this.#phrase.remove();
    }
  }

  /**
   * @param {Offer[]} offers
   * @param {Offer} [phrase]
   */
  fill(offers, phrase) {
    this.#words.forEach((slot, index) => fillSlot(slot, "suggestion", offers[index]));
    fillSlot(this.#phrase, "phrase", phrase);
    this.#filled = [...this.#words, this.#phrase].filter((slot) => slot.role);
    const role = offers.length > 0 ? "listbox" : null;
    if (this.element.role === role) return;
    this.element.role = role;
    this.element.ariaLabel = role && t("Suggestions");
  }

  /**
   * @param {number} index Or -1 for none.
   * @returns {HTMLElement | undefined} Its slot.
   */
  highlight(index) {
    this.#highlighted?.removeAttribute("aria-selected");
    this.#highlighted = this.#filled[index];
    this.#highlighted?.setAttribute("aria-selected", "true");
    return this.#highlighted;
  }
}

/**
 * @param {HTMLElement} slot
 * @param {"suggestion" | "phrase"} name
 * @param {Offer | undefined} offer
 */
function fillSlot(slot, name, offer) {
  const word = offer?.word;
  if (slot.dataset[name] === word) return;
  slot.textContent = word ?? "";
  slot.role = word === undefined ? null : "option";
  slot.style.setProperty("--_letters", `${word?.length ?? 1}`);
  if (word === undefined) delete slot.dataset[name];
  else slot.dataset[name] = word;
}

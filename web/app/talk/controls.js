/** The controls that Talk's screens are made of. All are keys, so every method can work them. */

import { icon } from "../../access/icons.js";
import { makeKey, makeRow } from "../../access/keys.js";
import { make, quoted } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";
import { screens } from "./screens.js";

/** A page of a list is this many rows of this many keys. */
const PAGE = { rows: 5, columns: 3 };
export const PAGE_SIZE = PAGE.rows * PAGE.columns;

/**
 * A screen's first row, which begins with Back.
 *
 * @param {HTMLElement[]} others
 */
export function topRow(...others) {
  const back = makeKey([icon("back"), t("Back")], () => screens.back(), { className: "command" });
  const row = makeRow([back, ...others]);
  row.classList.add("top");
  return row;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {{disabled?: boolean}} options
 */
export function commandKey(label, action, options = {}) {
  return makeKey(label, action, { className: "command", ...options });
}

/**
 * A key whose face is the user's own words.
 *
 * @param {string} text
 * @param {string} language
 * @param {() => unknown} action
 */
export function textKey(text, language, action) {
  return makeKey(quoted(text, language), action, { className: "text" });
}

/**
 * A key that shows whether its setting is on, or is the one chosen.
 *
 * @param {string | Node} label
 * @param {boolean} pressed
 * @param {() => unknown} change
 */
export function settingKey(label, pressed, change) {
  const action = () => {
    change();
    screens.redraw();
  };
  return makeKey(label, action, { pressed });
}

/**
 * Rows of keys. Gaps fill the last row, so that a key keeps its place as a list grows.
 *
 * @param {HTMLElement[]} keys
 * @param {number} columns
 * @param {number} rows
 */
export function grid(keys, columns, rows = Math.ceil(keys.length / columns)) {
  const cell = (/** @type {number} */ place) => keys[place] ?? make("span", { className: "gap" });
  return Array.from({ length: rows }, (_, row) =>
    makeRow(Array.from({ length: columns }, (_, column) => cell(row * columns + column))),
  );
}

/** Shows a list a page at a time, since neither a switch nor a gaze can scroll. */
export class Pager {
  #page = 0;

  /**
   * @template Item
   * @param {Item[]} items
   * @param {(item: Item, place: number) => HTMLElement} keyFor
   * @returns {{rows: HTMLElement[], next: HTMLElement}} The page, and the key that turns it.
   */
  draw(items, keyFor) {
    const pages = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
    this.#page %= pages;
    const first = this.#page * PAGE_SIZE;
    const keys = items.slice(first, first + PAGE_SIZE).map((item, at) => keyFor(item, first + at));
    const turn = () => {
      this.#page++;
      screens.redraw();
    };
    const next = commandKey(t("More"), turn, { disabled: pages === 1 });
    return { rows: grid(keys, PAGE.columns, PAGE.rows), next };
  }
}

/**
 * A row that steps a setting down and up through `values`.
 *
 * @param {object} setting
 * @param {string} setting.name
 * @param {number[]} setting.values From the least.
 * @param {number} setting.value
 * @param {(value: number) => string} setting.write
 * @param {(value: number) => void} setting.change
 */
export function stepper({ name, values, value, write, change }) {
  const output = make("output");
  const data = { stays: "", repeats: "" };
  const options = { className: "character", data };
  const less = makeKey("−", () => step(values.findLast((each) => each < value)), options);
  const more = makeKey("+", () => step(values.find((each) => each > value)), options);
  const row = makeRow([make("p", {}, name, " ", output), less, more], name);
  row.classList.add("stepper");

  function show() {
    output.value = write(value);
    less.ariaLabel = t("{name}: less than {value}", { name, value: output.value });
    more.ariaLabel = t("{name}: more than {value}", { name, value: output.value });
  }

  /** @param {number | undefined} next */
  function step(next) {
    if (next === undefined) return;
    value = next;
    show();
    change(value);
  }

  show();
  return row;
}

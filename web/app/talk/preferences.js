/**
 * Talk's own settings. A change to the way of choosing is only tried: it is stored once the user
 * has shown, by choosing Keep, that it works for them.
 */

import { LAYOUTS } from "../../access/layouts.js";
import { Choices } from "../../storage/choices.js";
import { StoredRecord } from "../../storage/record.js";

export const METHODS = ["touch", "dwell", "one-switch", "two-switches"];

/** The values that each time can take, in milliseconds. */
export const TIMES = {
  holdMs: [0, 100, 250, 400, 500, 750, 1000, 1500, 2000, 3000],
  guardMs: [0, 100, 200, 400, 600, 800, 1000, 1500, 2000],
  dwellMs: [300, 400, 500, 600, 800, 1000, 1250, 1500, 2000, 2500, 3000, 4000],
  stepMs: [300, 400, 500, 600, 700, 850, 1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000],
  firstStepExtraMs: [0, 250, 500, 750, 1000, 1500, 2000, 3000],
};

export const DEFAULTS = {
  method: "",
  holdMs: 0,
  guardMs: 0,
  dwellMs: 1000,
  stepMs: 1000,
  firstStepExtraMs: 500,
  /** @type {string[]} */
  switches: [],
  /** Scanning says the name of each row and key. */
  cues: false,
  keySound: false,
  /** "" for the one that suits the method. */
  layout: "",
};

/** @typedef {typeof DEFAULTS} Values */

class Preferences {
  current = DEFAULTS;
  kept = new Choices(new StoredRecord("talk", DEFAULTS, { holds: "settings" }), usable);
  /** @type {Partial<Values>} */
  #tried = {};
  /** @type {((values: Values) => void)[]} */
  #listeners = [];

  constructor() {
    this.kept.follow(() => this.#announce());
  }

  /** @param {Partial<Values>} changes In force until `keep`, `revert` or a reload. */
  try(changes) {
    this.#tried = { ...this.#tried, ...changes };
    this.#announce();
  }

  keep() {
    this.kept.change(this.#tried);
    this.#tried = {};
  }

  revert() {
    this.#tried = {};
    this.#announce();
  }

  /** @param {(values: Values) => void} listener Called now, and after every change. */
  follow(listener) {
    this.#listeners.push(listener);
    listener(this.current);
  }

  #announce() {
    this.current = { ...this.kept.current, ...this.#tried };
    for (const listener of this.#listeners) listener(this.current);
  }
}

/**
 * Settings can come from a file. One that nobody could work with gives way to its default.
 *
 * @param {Values} values
 * @returns {Values}
 */
function usable(values) {
  const choices = { ...TIMES, method: METHODS, layout: LAYOUTS };
  const checked = Object.entries(choices).map(([key, allowed]) => {
    const name = /** @type {keyof typeof choices} */ (key);
    return [name, allowed.some((value) => value === values[name]) ? values[name] : DEFAULTS[name]];
  });
  const switches = [...new Set(values.switches.filter((id) => typeof id === "string"))];
  const complete = switches.length === (values.method === "two-switches" ? 2 : 1);
  return { ...values, ...Object.fromEntries(checked), switches: complete ? switches : [] };
}

export const preferences = new Preferences();

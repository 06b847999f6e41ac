/** The options of a field: their defaults, and what each accepts. */

/**
 * @typedef {Required<import("../foreword.js").FieldOptions> & OwnOptions} ControllerOptions
 *
 * @typedef {object} OwnOptions Those that only Foreword's own views use.
 * @property {boolean} history Undo is the controller's, by words, and not the browser's.
 * @property {string} context Earlier text, which is read before the field's and never edited.
 * @property {boolean} guarded Keys that a page's scripts make up are ignored.
 * @property {string} sheet The address of bar.css, if it is not beside this file.
 */

/** @typedef {[fallback: unknown, wanted: string, accepts: (value: any) => boolean]} Rule */

/** @type {Rule} */
const TEXT = ["", "a string", (value) => typeof value === "string"];

/** @type {Record<keyof ControllerOptions, Rule>} */
const RULES = {
  count: [5, "a whole number from 1 to 10", (n) => Number.isInteger(n) && n >= 1 && n <= 10],
  space: flag(true),
  capitals: flag(true),
  phrases: flag(false),
  numberKeys: flag(false),
  learn: flag(false),
  tab: oneOf("word", "always", "highlighted"),
  display: oneOf("bar", "list", "inline"),
  container: [null, "an element", (value) => value === null || value.nodeType === 1],
  onPick: [null, "a function", (value) => value === null || typeof value === "function"],
  history: flag(false),
  context: TEXT,
  guarded: flag(false),
  sheet: TEXT,
};

const DEFAULTS = /** @type {ControllerOptions} */ (
  Object.fromEntries(Object.entries(RULES).map(([name, [fallback]]) => [name, fallback]))
);

/**
 * @param {Partial<ControllerOptions>} changes
 * @param {ControllerOptions} current
 * @returns {ControllerOptions}
 */
export function withOptions(changes, current = DEFAULTS) {
  return { ...current, ...checkOptions(changes, RULES) };
}

/**
 * The options that have a value, or a TypeError that names the one that is wrong.
 *
 * @template {object} T
 * @param {T} options
 * @param {Record<string, Rule>} rules
 * @returns {Partial<T>}
 */
export function checkOptions(options, rules) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(rules, name)) {
      throw new TypeError(`Foreword has no option "${name}". Its options are in foreword.d.ts.`);
    }
    const [, wanted, accepts] = rules[name];
    if (!accepts(value)) throw new TypeError(`Foreword's option "${name}" must be ${wanted}.`);
  }
  return /** @type {Partial<T>} */ (Object.fromEntries(given));
}

/**
 * @param {boolean} fallback
 * @returns {Rule}
 */
export function flag(fallback) {
  return [fallback, "true or false", (value) => typeof value === "boolean"];
}

/**
 * @param {string[]} choices The first is the default.
 * @returns {Rule}
 */
function oneOf(...choices) {
  const wanted = `one of ${choices.map((choice) => `"${choice}"`).join(", ")}`;
  return [choices[0], wanted, (value) => choices.includes(value)];
}

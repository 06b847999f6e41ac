/** The options of `attach` and `suggest` that are not the field's own. */

import { checkOptions, flag } from "../field/options.js";

/** @import { Rule } from "../field/options.js" */
/** @import { LoadingOptions, ModelOptions, Options } from "../foreword.js" */

/** @type {Rule} */
const ADDRESS = [undefined, "a URL", (value) => isText(value) || value instanceof URL];
/** @type {Rule} */
const CALLBACK = [null, "a function", (value) => value === null || typeof value === "function"];

/** @type {Record<keyof (ModelOptions & LoadingOptions), Rule>} */
const RULES = {
  assets: ADDRESS,
  model: ADDRESS,
  language: [undefined, 'a language tag, such as "es"', isText],
  neural: flag(false),
  preload: flag(false),
  onReady: CALLBACK,
  onError: CALLBACK,
};

/**
 * @param {Options} options
 * @returns {[ModelOptions & LoadingOptions, Options]} These, checked, and all the others.
 */
export function takeHostOptions(options) {
  const entries = Object.entries(options);
  const taken = Object.fromEntries(entries.filter(([name]) => Object.hasOwn(RULES, name)));
  checkOptions(taken, RULES);
  return [taken, Object.fromEntries(entries.filter(([name]) => !Object.hasOwn(RULES, name)))];
}

/** @param {unknown} value */
function isText(value) {
  return typeof value === "string" && value !== "";
}

/**
 * The interface's own words. The English text is the key, so English needs no catalogue.
 *
 *     t("Saved as {name}.", { name })
 *     t("{count} word|{count} words", { count: 1200 }) === "1,200 words"
 */

/** @typedef {Record<string, string | number>} Values */

/** A text's plural forms stand in this order, for those that its language has. */
const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

let language = "en";
/** @type {Map<string, string>} */
let catalogue = new Map();
/** @type {Intl.NumberFormat | undefined} */
let numbers;
const changes = new EventTarget();

/** The language of the interface, for `Intl`. It need not be the language of the text. */
export function interfaceLanguage() {
  return language;
}

/**
 * @param {string} code
 * @param {Record<string, string>} translations
 */
export function setLanguage(code, translations) {
  language = code;
  catalogue = new Map(Object.entries(translations));
  numbers = undefined;
  changes.dispatchEvent(new Event("change"));
}

/** @param {() => void} redraw Called after each change of language. */
export function onLanguage(redraw) {
  changes.addEventListener("change", () => redraw());
}

/**
 * @param {string} text English, with {gaps}. Plural forms are parted by "|", and `count` chooses.
 * @param {Values} values
 */
export function t(text, values = {}) {
  return fill(catalogue.get(text) ?? text, values);
}

/**
 * What to tell the user about an error: its translation if it has a code, or else its message.
 *
 * @param {unknown} error
 */
export function errorText(error) {
  const { message, code, details } =
    /** @type {{message?: string, code?: string, details?: Values}} */ (error);
  const translation = catalogue.get(`error:${code}`);
  return translation ? fill(translation, details ?? {}) : (message ?? String(error));
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  const form = typeof values.count === "number" ? pluralForm(text, values.count) : text;
  return form.replace(/\{(\w+)\}/g, (gap, name) => {
    const value = values[name] ?? gap;
    if (typeof value !== "number") return value;
    numbers ??= new Intl.NumberFormat(language);
    return numbers.format(value);
  });
}

/**
 * @param {string} text
 * @param {number} count
 */
function pluralForm(text, count) {
  const forms = text.split("|");
  const rules = new Intl.PluralRules(language);
  const used = /** @type {string[]} */ (rules.resolvedOptions().pluralCategories);
  const place = PLURAL_FORMS.filter((form) => used.includes(form)).indexOf(rules.select(count));
  return forms[Math.min(place, forms.length - 1)];
}

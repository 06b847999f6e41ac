/**
 * The language's letters, as Python describes them. They are stored, so that the keyboard is there
 * before Python has started, and a new model never moves a key that the user has learned.
 */

import { PLAIN_ALPHABET } from "../../access/layouts.js";
import { engine } from "../../engine/client.js";
import { StoredRecord } from "../../storage/record.js";

/** @import { Alphabet } from "../../access/layouts.js" */

const NONE = { last: "en", languages: /** @type {Record<string, Alphabet>} */ ({}) };
const record = new StoredRecord("talk-alphabets", NONE, { holds: "settings" });
let known = record.read();

/** The language of the message. Its regions share keyboards, phrases and history. */
export function language() {
  return engine.model?.wordsLanguage ?? known.last;
}

export function alphabet() {
  const stored = known.languages[language()];
  return isAlphabet(stored) ? stored : PLAIN_ALPHABET;
}

/** @param {() => void} onChange Called when the language or its letters have changed. */
export function followAlphabet(onChange) {
  async function renew() {
    const code = language();
    const fresh = /** @type {Alphabet} */ (await engine.call("ask", "talk.alphabet", []));
    if (code !== language()) return;
    const old = known.languages[code];
    const alike = isAlphabet(old) && inOrder(old.letters) === inOrder(fresh.letters);
    const kept = alike ? { ...fresh, letters: old.letters } : fresh;
    const renewed = { last: code, languages: { ...known.languages, [code]: kept } };
    if (JSON.stringify(renewed) === JSON.stringify(known)) return;
    known = renewed;
    record.write(known);
    onChange();
  }

  engine.listen(({ kind }) => kind === "model" && renew());
  if (engine.model) renew();
}

/** @param {string} letters */
function inOrder(letters) {
  return [...letters].sort().join("");
}

/**
 * @param {Alphabet | undefined} stored
 * @returns {stored is Alphabet}
 */
function isAlphabet(stored) {
  if (!stored || !Array.isArray(stored.rows) || !/^[\p{L}\p{M}]{1,120}$/u.test(stored.letters)) {
    return false;
  }
  const { rows, letters, accents, marks } = stored;
  const texts = [...rows, letters, accents, marks].every((text) => typeof text === "string");
  return texts && marks.length >= 4 && stored.rows.length > 0;
}

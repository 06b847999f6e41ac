/**
 * The user's texts, one record each. The first is "draft", which once was the only one, and the
 * others are "draft:ID". A text that is emptied keeps its record, so that other tabs can tell a
 * deleted text from storage that was wiped behind their back.
 */

import { readEntry } from "../../storage/entries.js";
import { StoredRecord, recordNames, watchRecords } from "../../storage/record.js";

const PREFIX = "draft";
export const FIRST_ID = PREFIX;
const TITLE_LENGTH = 60;

/** `name` is "" until the user gives one. `changed` is a time, or 0 if it is not known. */
export const EMPTY = { text: "", name: "", changed: 0 };

/** @typedef {typeof EMPTY} Content */
/** @typedef {Content & {id: string}} SavedText */

/**
 * @param {string} id
 * @returns {StoredRecord<Content>}
 */
export function textRecord(id) {
  return new StoredRecord(id, EMPTY, { merge: keepBoth });
}

export function newId() {
  return `${PREFIX}:${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
}

/** @returns {SavedText[]} Those that have words or a name. */
export function savedTexts() {
  // Reading takes in what an import left, which may add records.
  for (const id of recordNames(PREFIX)) textRecord(id).read();
  return recordNames(PREFIX)
    .map((id) => ({ id, ...textRecord(id).read() }))
    .filter(({ text, name }) => text || name);
}

/** @param {() => void} listener Called when another tab, or an import, changes any text. */
export function watchTexts(listener) {
  watchRecords(PREFIX, listener);
}

/**
 * Its name, or else its first line.
 *
 * @param {Content} content
 */
export function titleOf({ name, text }) {
  const line = [...(name || (text.match(/\S.{0,200}/u)?.[0].trimEnd() ?? ""))];
  return line.length > TITLE_LENGTH ? `${line.slice(0, TITLE_LENGTH).join("")}…` : line.join("");
}

/**
 * An import never replaces a text. One that differs becomes a text of its own.
 *
 * @param {Content} mine
 * @param {Content} imported
 */
function keepBoth(mine, imported) {
  if (mine.text.includes(imported.text)) return mine;
  if (!mine.text) return imported;
  const isHere = recordNames(PREFIX).some(
    (id) => readEntry("localStorage", id)?.text === imported.text,
  );
  if (!isHere) textRecord(newId()).write(imported);
  return mine;
}

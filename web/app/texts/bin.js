/**
 * Texts that were cleared or deleted in this tab. They outlast a reload, which the history of
 * edits does not. They go with the tab, so that the next user of the device cannot bring them back.
 */

import { StoredRecord } from "../../storage/record.js";
import { EMPTY, FIRST_ID } from "./library.js";

/** @import { SavedText } from "./library.js" */

const MOST = 30;

const record = new StoredRecord(
  "cleared",
  { texts: /** @type {SavedText[]} */ ([]) },
  {
    area: "sessionStorage",
    migrations: [({ text }) => ({ texts: text ? [{ ...EMPTY, id: FIRST_ID, text }] : [] })],
  },
);
/** The oldest first. Held here too, for when the browser stores nothing. */
let texts = record.read().texts;

/** @param {SavedText} text */
export function putInBin(text) {
  store([...texts.slice(1 - MOST), text]);
}

/** @param {SavedText} text */
export function takeFromBin(text) {
  store(texts.filter((other) => other !== text));
}

/** @param {string} id */
export function lastInBin(id) {
  return texts.findLast((text) => text.id === id);
}

/** The last that was removed of each text. */
export function binnedTexts() {
  return [...new Map(texts.map((text) => [text.id, text])).values()];
}

/** @param {SavedText[]} kept */
function store(kept) {
  texts = kept;
  record.write({ texts });
}

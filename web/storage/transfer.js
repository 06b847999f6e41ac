/** All the lasting records at once, as an export holds them, whichever page declared them. */

import { announceEntry, readEntry, writeEntry } from "./entries.js";
import { IMPORTED, recordNames, unsaved } from "./record.js";

/** @import { Records } from "../engine/words-file.js" */

/** @returns {Records} Each record as it is or should be stored, and any imports that wait. */
export function exportRecords() {
  return [...new Set([...recordNames(), ...unsaved.keys()])].flatMap((name) => {
    const own = unsaved.get(name)?.entry ?? readEntry("localStorage", name);
    const entries = [own, ...(readEntry("localStorage", IMPORTED + name)?.waiting ?? [])];
    return entries.filter(Boolean).map((entry) => /** @type {Records[0]} */ ([name, entry]));
  });
}

/**
 * Put each record beside this browser's own, to be merged when that is next read.
 *
 * @param {Records} records
 * @returns {boolean} Whether there was room for them all.
 */
export function importRecords(records) {
  const stored = records.map(([name, entry]) => {
    /** @type {object[]} */
    const earlier = readEntry("localStorage", IMPORTED + name)?.waiting ?? [];
    const others = earlier.filter((other) => JSON.stringify(other) !== JSON.stringify(entry));
    return writeEntry("localStorage", IMPORTED + name, { waiting: [...others, entry] });
  });
  for (const [name] of records) announceEntry(name);
  return stored.every(Boolean);
}

/** Erase the records that hold what was learned from the user, in this tab and the others. */
export function eraseLearnedRecords() {
  for (const [name, entry] of exportRecords()) {
    if (entry.$holds !== "learned") continue;
    unsaved.delete(name);
    for (const each of [name, IMPORTED + name]) writeEntry("localStorage", each, undefined);
    announceEntry(name);
  }
}

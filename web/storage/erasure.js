/**
 * Erasing the records for good. Each tab also holds text in memory and in its undo history, so
 * every tab then stores nothing more, and reloads.
 */

import { entryNames, readEntry, watchEntries, writeEntry } from "./entries.js";

/** Holds a new number after each erasure, by which even a tab that slept through it can tell. */
const ERASURE = "$erasure";
const ASKED_HERE = "$erased-here";

const latest = () => readEntry("localStorage", ERASURE)?.number;
const atStart = latest();

/** Whether this page was loaded by `eraseRecords`. */
export const followsErasure = Boolean(readEntry("sessionStorage", ASKED_HERE));

/** Whether everything has been erased since this page was loaded. */
export function isErased() {
  return (latest() ?? atStart) !== atStart;
}

/** Erase every record but the settings, and reload each tab, this one included. */
export function eraseRecords() {
  const erasure = { number: Math.random() };
  // Other tabs must hear of this first, or they would put back a text that they see vanish.
  const announced = writeEntry("localStorage", ERASURE, erasure);
  removeEntries("localStorage");
  removeEntries("sessionStorage");
  if (!announced) writeEntry("localStorage", ERASURE, erasure); // There is room now.
  writeEntry("sessionStorage", ERASURE, erasure);
  writeEntry("sessionStorage", ASKED_HERE, {});
  restart();
}

/** @param {import("./entries.js").Area} area */
function removeEntries(area) {
  for (const name of entryNames(area)) {
    const stays = name === ERASURE || readEntry(area, name)?.$holds === "settings";
    if (!stays) writeEntry(area, name, undefined);
  }
}

function restart() {
  // No "Leave this page?" for the text that is being erased.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), { capture: true });
  location.reload();
}

if (followsErasure) {
  removeEntries("localStorage"); // Another tab may have been writing at the very moment.
  writeEntry("sessionStorage", ASKED_HERE, undefined);
}
// A tab's own records come back with it when a browser restores its session.
if (atStart && readEntry("sessionStorage", ERASURE)?.number !== atStart) {
  removeEntries("sessionStorage");
  writeEntry("sessionStorage", ERASURE, { number: atStart });
}
const restartIfErased = () => isErased() && restart();
watchEntries((name) => name === ERASURE && restartIfErased());
addEventListener("pageshow", restartIfErased);
document.addEventListener("visibilitychange", () => document.hidden || restartIfErased());

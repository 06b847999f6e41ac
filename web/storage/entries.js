/** This site's entries in Web Storage, each a JSON object. Reading never throws. */

import { SCOPE } from "./scope.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = `${SCOPE}:`;

/**
 * @param {Area} area
 * @param {string} name
 * @returns {Record<string, any> | undefined}
 */
export function readEntry(area, name) {
  try {
    const entry = JSON.parse(window[area].getItem(PREFIX + name) ?? "null");
    return (typeof entry === "object" && entry) || undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Area} area
 * @param {string} name
 * @param {object | undefined} entry Without one, the name is removed.
 * @returns {boolean} Whether the browser did it.
 */
export function writeEntry(area, name, entry) {
  try {
    if (entry) window[area].setItem(PREFIX + name, JSON.stringify(entry));
    else window[area].removeItem(PREFIX + name);
    return true;
  } catch {
    return false;
  }
}

/** @param {Area} area */
export function entryNames(area) {
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length)).sort();
  } catch {
    return [];
  }
}

/**
 * @param {(name: string | undefined) => void} listener Gets the name of each entry that another tab
 *   changes, or that is announced here. With no name, any may have changed.
 */
export function watchEntries(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null) listener(undefined);
    else if (key.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/** @param {string} name Of an entry that has changed behind the back of its users in this tab. */
export function announceEntry(name) {
  dispatchEvent(new StorageEvent("storage", { key: PREFIX + name }));
}

/**
 * Small versioned records in Web Storage, which can be written even as a tab closes.
 *
 *     const record = new StoredRecord("notes", { notes: [] }, {
 *       migrations: [({ note }) => ({ notes: [note] })], // from version 1 to version 2
 *       merge: (mine, imported) => ({ notes: [...new Set([...mine.notes, ...imported.notes])] }),
 *     });
 *
 * Declaring a record is enough to have it exported, imported and erased, even from a page that
 * never loads the declaration. An import waits beside the record until that is next read.
 */

import { entryNames, readEntry, watchEntries, writeEntry } from "./entries.js";
import { isErased } from "./erasure.js";

/** Begins the name of the entry where a record's imports wait, as `{waiting: [...]}`. */
export const IMPORTED = "$imported:";
const RETRY_MS = 3000;

/**
 * @template T
 * @typedef {object} Options
 * @property {((older: any) => object)[]} [migrations] Each raises the version by one, from 1.
 * @property {(mine: T, imported: T) => T} [merge] Twice must do the same as once. Without it, a
 *   field is imported only where it still has its default.
 * @property {"settings" | "learned" | "text"} [holds] Settings outlast "Erase everything". What
 *   was learned from the user goes with their words too.
 * @property {import("./entries.js").Area} [area] "sessionStorage" is never exported.
 */

/** Sends "change" when `unsaved` may have changed. */
export const saving = new EventTarget();

/**
 * The records that could not be written, by name. `entry` is what an export should hold instead.
 *
 * @type {Map<string, {cause: "refused" | "newer", entry?: object, retry?: () => void}>}
 */
export const unsaved = new Map();

/** @template {object} T */
export class StoredRecord {
  #name;
  #defaults;
  #migrations;
  #merge;
  #holds;
  #area;

  /**
   * @param {string} name
   * @param {T} defaults Stand in for any field that is missing or of the wrong type.
   * @param {Options<T>} options
   */
  constructor(name, defaults, { migrations = [], merge, holds, area = "localStorage" } = {}) {
    this.#name = name;
    this.#defaults = defaults;
    this.#migrations = migrations;
    this.#merge = merge ?? ((mine, imported) => fillIn(mine, imported, defaults));
    this.#holds = holds;
    this.#area = area;
  }

  /** @returns {T} */
  read() {
    const entry = this.#entry();
    const value = this.#open(entry);
    // Erasing goes by the entry alone, so one from before it said what it holds is brought level.
    if (value && entry?.$holds !== this.#holds) this.#store(value);
    return this.#takeImports(value ?? this.#defaults);
  }

  /** Whether `read` gives what is stored, and not the defaults. */
  isReadable() {
    return Boolean(this.#open(this.#entry()) ?? this.#imports().at(0));
  }

  /**
   * What the browser refuses is tried again until it is stored or overtaken.
   *
   * @param {T} value
   * @returns {boolean} Whether it is stored now.
   */
  write(value) {
    if (isErased()) return false;
    const stored = this.#store(value);
    if (stored) note(this.#name, undefined);
    else if (this.#isNewer(this.#entry())) note(this.#name, { cause: "newer" });
    else {
      const entry = this.#area === "localStorage" ? this.#entryOf(value) : undefined;
      note(this.#name, { cause: "refused", entry, retry: () => this.write(value) });
    }
    return stored;
  }

  remove() {
    if (this.#isNewer(this.#entry())) return;
    for (const name of [this.#name, IMPORTED + this.#name]) writeEntry(this.#area, name, undefined);
    note(this.#name, undefined);
  }

  /** @param {() => void} listener Called when another tab, or an import, changes the record. */
  watch(listener) {
    watchRecords(this.#name, (name) => (name ?? this.#name) === this.#name && listener());
  }

  get #version() {
    return this.#migrations.length + 1;
  }

  #entry() {
    return readEntry(this.#area, this.#name);
  }

  /** @returns {Record<string, any>[]} */
  #imports() {
    return readEntry(this.#area, IMPORTED + this.#name)?.waiting ?? [];
  }

  /** @param {Record<string, any> | undefined} entry */
  #isNewer(entry) {
    return entry?.version > this.#version;
  }

  /**
   * @param {Record<string, any> | undefined} entry
   * @returns {T | undefined} Its value in today's version, unless it is newer or is no record.
   */
  #open(entry) {
    if (!(entry && entry.version >= 1) || this.#isNewer(entry)) return undefined;
    /** @type {Record<string, any>} */
    let fields = entry;
    for (const migrate of this.#migrations.slice(entry.version - 1)) fields = migrate(fields);
    return mapFields(this.#defaults, (name, fallback) =>
      kindOf(fields[name]) === kindOf(fallback) ? fields[name] : fallback,
    );
  }

  /** @param {T} value */
  #store(value) {
    if (isErased() || this.#isNewer(this.#entry())) return false;
    return writeEntry(this.#area, this.#name, this.#entryOf(value));
  }

  /** @param {T} value */
  #entryOf(value) {
    return { version: this.#version, $holds: this.#holds, ...value };
  }

  /** @param {T} mine */
  #takeImports(mine) {
    const imports = this.#imports();
    const waiting = imports.filter((entry) => this.#isNewer(entry));
    if (waiting.length === imports.length) return mine;
    let merged = mine;
    for (const entry of imports) {
      try {
        const imported = this.#open(entry);
        if (imported) merged = this.#merge(merged, imported);
      } catch (error) {
        console.warn(error); // A file can hold anything, and must not stop the page from starting.
      }
    }
    if (this.#store(merged)) {
      writeEntry(this.#area, IMPORTED + this.#name, waiting.length > 0 ? { waiting } : undefined);
    }
    return merged;
  }
}

/**
 * @param {string} prefix
 * @returns {string[]} The names of the lasting records that begin so, imported ones included.
 */
export function recordNames(prefix = "") {
  const names = new Set(entryNames("localStorage").map(recordOf));
  return [...names].filter((name) => name.startsWith(prefix) && !name.startsWith("$"));
}

/**
 * @param {string} prefix
 * @param {(name: string | undefined) => void} listener Called when another tab, or an import,
 *   changes a record whose name begins so. With no name, any may have changed.
 */
export function watchRecords(prefix, listener) {
  watchEntries((entry) => {
    const name = entry && recordOf(entry);
    if (!isErased() && (name ?? prefix).startsWith(prefix)) listener(name);
  });
}

/** @param {string} entryName */
function recordOf(entryName) {
  return entryName.startsWith(IMPORTED) ? entryName.slice(IMPORTED.length) : entryName;
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;

/**
 * @param {string} name
 * @param {ReturnType<typeof unsaved.get>} trouble
 */
function note(name, trouble) {
  if (trouble) unsaved.set(name, trouble);
  else if (!unsaved.delete(name)) return;
  if (trouble?.retry) {
    retryTimer ??= setTimeout(() => {
      retryTimer = undefined;
      for (const { retry } of [...unsaved.values()]) retry?.();
    }, RETRY_MS);
  }
  saving.dispatchEvent(new Event("change"));
}

// What another tab has stored since is newer than what this one could not.
watchEntries((name) => name && note(name, undefined));

/**
 * @template {object} T
 * @param {T} mine
 * @param {T} imported
 * @param {T} defaults
 */
export function fillIn(mine, imported, defaults) {
  return mapFields(defaults, (name, fallback) => {
    const unchanged = JSON.stringify(Reflect.get(mine, name)) === JSON.stringify(fallback);
    return Reflect.get(unchanged ? imported : mine, name);
  });
}

/**
 * @template {object} T
 * @param {T} defaults
 * @param {(name: string, fallback: unknown) => unknown} valueOf
 */
function mapFields(defaults, valueOf) {
  const fields = Object.entries(defaults).map(([name, value]) => [name, valueOf(name, value)]);
  return /** @type {T} */ (Object.fromEntries(fields));
}

/** @param {unknown} value */
function kindOf(value) {
  return Object.prototype.toString.call(value);
}

/**
 * The exported file: a versioned envelope around each language's words, which Python checks, and
 * the stored records, which their owners check.
 */

import { Refusal } from "./refusal.js";

/** @typedef {[name: string, entry: Record<string, any>][]} Records A name may come twice. */
/** @typedef {{languages: string[], records: Records}} Contents Each language's words are JSON. */
/** @typedef {(bytes: Uint8Array) => number} Checksum */

const FORMAT = "foreword-export";
const VERSION = 2;
const MAX_MEGABYTES = 64;
const MAX_LANGUAGES = 100;
const MAX_RECORDS = 10_000;
// Python's JSON parser recurses, and overflowing the browser's stack would end the interpreter.
const MAX_DEPTH = 16;

/**
 * @param {Contents} contents
 * @param {Checksum} checksumOf
 */
export function writeWordsFile({ languages: texts, records }, checksumOf) {
  const languages = texts.map((words) => JSON.parse(words));
  const checksum = checksumOf(bytesOf(languages, records));
  const file = { format: FORMAT, version: VERSION, checksum, languages, records };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

/**
 * @param {Blob} file
 * @param {Checksum} checksumOf
 * @returns {Promise<Contents>}
 */
export async function readWordsFile(file, checksumOf) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Refusal("It is larger than any export ({limit} MB). Choose another file.", {
      code: "export-too-large",
      limit: MAX_MEGABYTES,
    });
  }
  const { format, version, checksum, languages, records = [] } = await parse(file);
  if (format !== FORMAT) {
    throw new Refusal(
      "It is cut off or damaged, or is not a file of words. Choose a file made by Export.",
      { code: "export-foreign" },
    );
  }
  if (typeof version === "number" && version > VERSION) {
    throw new Refusal("It comes from a newer Foreword. Update this one, then import it again.", {
      code: "export-newer",
    });
  }
  const isSound =
    isList(languages, MAX_LANGUAGES) &&
    isList(records, MAX_RECORDS) &&
    records.every(isRecord) &&
    // Version 1 had only the words.
    (version === 1
      ? checksum === undefined && records.length === 0
      : version === VERSION && checksum === checksumOf(bytesOf(languages, records)));
  if (!isSound) {
    throw new Refusal("It is damaged, or was edited. Export it again.", { code: "export-damaged" });
  }
  return { languages: languages.map((words) => JSON.stringify(words)), records };
}

/** @param {Blob} file */
async function parse(file) {
  const bytes = await file.arrayBuffer();
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) ?? {};
  } catch {
    return {};
  }
}

/**
 * What the checksum is taken of. It does not depend on how the file is laid out.
 *
 * @param {unknown[]} languages
 * @param {unknown[]} records
 */
function bytesOf(languages, records) {
  return new TextEncoder().encode(JSON.stringify([languages, records], withSortedKeys));
}

/**
 * @param {string} _key
 * @param {unknown} value
 */
function withSortedKeys(_key, value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * @param {unknown} value
 * @param {number} longest
 * @returns {value is any[]}
 */
function isList(value, longest) {
  return Array.isArray(value) && value.length <= longest && isShallow(value, MAX_DEPTH);
}

/** @param {any} record Names that begin with "$" are the storage's own. */
function isRecord(record) {
  const [name, entry] = Array.isArray(record) ? record : [];
  return typeof name === "string" && /^[^$]/.test(name) && Number.isInteger(entry?.version);
}

/**
 * @param {unknown} value
 * @param {number} depth
 * @returns {boolean}
 */
function isShallow(value, depth) {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

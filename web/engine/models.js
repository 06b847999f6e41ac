/** The models that the user opened from their device, kept for use offline. */

import { transact } from "../storage/database.js";

/**
 * @typedef {object} KeptModel
 * @property {string} id
 * @property {string} name
 * @property {string} language
 * @property {number} size In bytes.
 * @property {number} [opened] When it was first opened. The first release did not record it.
 */

// A model is two entries, so that listing the models does not read their bytes.
const ABOUT = "about:";
const BYTES = "bytes:";
const ALL_ABOUT = IDBKeyRange.bound(ABOUT, BYTES);

/**
 * Keep a model, beside any other of the same name. The same file is kept only once.
 *
 * @param {string} fileName
 * @param {{name: string, language: string}} about
 * @param {Uint8Array} bytes
 * @returns {Promise<string>} Its id.
 */
export function keepModel(fileName, { name, language }, bytes) {
  return transact("models", async (store) => {
    /** @type {KeptModel[]} */
    const kept = await store.getAll(ALL_ABOUT);
    for (const { id } of kept.filter(({ size }) => size === bytes.length)) {
      if (indexedDB.cmp(await store.get(BYTES + id), bytes) === 0) return id;
    }
    const opened = Date.now();
    const id = JSON.stringify([fileName, language, name, opened]);
    await store.put({ id, name, language, size: bytes.length, opened }, ABOUT + id);
    await store.put(bytes, BYTES + id);
    return id;
  });
}

/** @returns {Promise<KeptModel[]>} */
export function listModels() {
  return transact("models", (store) => store.getAll(ALL_ABOUT));
}

/**
 * @param {string} id
 * @returns {Promise<Uint8Array | undefined>}
 */
export function readModel(id) {
  return transact("models", (store) => store.get(BYTES + id));
}

/**
 * @param {string} id
 * @returns {Promise<() => Promise<void>>} What puts it back.
 */
export function removeModel(id) {
  const keys = [ABOUT + id, BYTES + id];
  return transact("models", async (store) => {
    const entries = await Promise.all(keys.map((key) => store.get(key)));
    for (const key of keys) await store.delete(key);
    return () =>
      transact("models", async (later) => {
        for (const [place, key] of keys.entries()) await later.put(entries[place], key);
      });
  });
}

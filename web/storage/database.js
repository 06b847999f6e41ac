/** The database, which holds what is large: the user's words, and the models that they opened. */

import { Refusal } from "../engine/refusal.js";
import { deleteDB, openDB } from "../vendor/idb.js";
import { SCOPE } from "./scope.js";

/** @import { IDBPDatabase, IDBPObjectStore, IDBPTransaction } from "../vendor/idb.js" */
/** @typedef {"words" | "models"} StoreName */
/** @typedef {IDBPObjectStore<unknown, [StoreName], StoreName, "readwrite">} Store */
/** @typedef {IDBPTransaction<unknown, string[], "versionchange">} Upgrade */

/** @type {StoreName[]} */
const STORES = ["words", "models"];

/**
 * Each step raises the database by one version. Add steps, and never change a released one.
 *
 * @type {((database: IDBPDatabase, upgrade: Upgrade) => unknown)[]}
 */
export const MIGRATIONS = [
  (database) => ["words", "models"].map((name) => database.createObjectStore(name)),
];

/** @type {Promise<IDBPDatabase> | undefined} */
let connection;

/**
 * Run `work` as one transaction: all of it is stored or none, and no other tab comes between.
 * `work` may wait for the store's own requests only, and must wait for each of them.
 *
 * @template T
 * @param {StoreName} name
 * @param {(store: Store) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(name, work) {
  // A browser may drop the connection of a page in the background, and say nothing of it.
  const transaction = await begin(name).catch(() => begin(name));
  const finished = transaction.done.then(
    () => true,
    () => false,
  );
  try {
    const result = await work(transaction.store);
    await transaction.done;
    return result;
  } catch (error) {
    if (error instanceof DOMException) disconnect();
    else transaction.abort();
    await finished;
    throw error;
  }
}

/** Empty the database, even one that a newer version made. */
export async function eraseDatabase() {
  try {
    for (const name of STORES) await transact(name, (store) => store.clear());
  } catch (error) {
    // A browser that lets nothing be stored has nothing to erase.
    if (!(error instanceof DOMException && error.name === "SecurityError")) await deleteDB(SCOPE);
  }
}

/** @param {StoreName} name */
async function begin(name) {
  try {
    connection ??= connect();
    return (await connection).transaction(name, "readwrite");
  } catch (error) {
    disconnect();
    if (!(error instanceof DOMException && error.name === "VersionError")) throw error;
    throw new Refusal("They were stored by a newer Foreword. Reload the page to update it.", {
      code: "database-newer",
    });
  }
}

function connect() {
  return openDB(SCOPE, MIGRATIONS.length, {
    async upgrade(database, from, _to, upgrade) {
      try {
        for (const migrate of MIGRATIONS.slice(from)) await migrate(database, upgrade);
      } catch {
        // All of it is undone, and opening fails.
        upgrade.done.catch(() => {});
        if (!upgrade.error) upgrade.abort();
      }
    },
    blocking: disconnect,
    terminated: disconnect,
  });
}

function disconnect() {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

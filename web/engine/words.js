/**
 * Keeps the predictor's words in step with the device's.
 *
 * The database holds one snapshot for each language, so start-up costs the same however much was
 * learned. Changes wait in memory, never on disk, because they quote what the user typed. A save
 * that finds another tab's snapshot loads it and replays those changes, so neither tab loses any.
 */

import { transact } from "../storage/database.js";
import { SCOPE } from "../storage/scope.js";
import { Refusal, refusalData } from "./refusal.js";

/** @import { Store } from "../storage/database.js" */
/** @import { Bridge } from "./bridge.js" */
/** @import { Tell } from "./protocol.js" */
/** @typedef {{revision: number, words: string}} Snapshot */
/** @typedef {{shortcuts: string[], notBlocked: string[], blocked: string[]}} Conflicts */

// Python cannot suggest while it saves. So a save waits for a pause, the longer the more it costs.
const PAUSE_PER_SAVE_MS = 30;
const LONGEST_PAUSE_MS = 2000;
const LONGEST_WAIT_MS = 20_000;
const RETRY_MS = 3000;
const MOST_UNSAVED = 500;

export class StoredWords {
  /** Rises when the words are erased or give way to another language's. */
  era = 0;
  /** When the page last asked about its text. */
  lastAsked = 0;

  #bridge;
  #tell;
  #language = "";
  /** @type {BroadcastChannel | undefined} Open once the words are kept on the device. */
  #otherTabs;
  /** @type {number | undefined} The snapshot that the predictor's words grew from. */
  #revision;
  /** @type {[name: string, args: unknown[]][]} Calls into Python. */
  #unsaved = [];
  #unsavedSince = 0;
  #saveMs = 0;
  #failing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #syncing = Promise.resolve();

  /**
   * @param {Bridge} bridge
   * @param {Tell} tell
   */
  constructor(bridge, tell) {
    this.#bridge = bridge;
    this.#tell = tell;
  }

  /** Whether every change so far is on the device. */
  get isSaved() {
    return this.#unsaved.length === 0;
  }

  /** Start to use the device's storage. Until then it is never touched. */
  async keep() {
    if (this.#otherTabs) return;
    this.#otherTabs = new BroadcastChannel(`${SCOPE}:words`);
    this.#otherTabs.onmessage = ({ data }) => {
      if (data === "erased") this.#startAfresh();
      this.sync();
    };
    await this.sync();
  }

  /**
   * Carry the words over a change of model.
   *
   * @param {() => string} switchModel Returns the language of the new model's words.
   */
  async across(switchModel) {
    await this.sync();
    // What storage has refused lives only in the predictor that is about to go.
    if (this.#failing && this.#language) this.#collapse();
    const language = switchModel();
    if (language !== this.#language) {
      this.#unsaved = [];
      this.era++;
    }
    this.#language = language;
    this.#revision = undefined;
    this.#replay();
    await this.sync();
  }

  /**
   * Change the words now, and save them at the next pause.
   *
   * @param {string} name Of a function in Python's bridge.
   * @param {unknown[]} args
   */
  change(name, args) {
    const result = this.#bridge.call(name, args);
    if (this.isSaved) this.#unsavedSince = performance.now();
    this.#unsaved.push([name, args]);
    this.#awaitPause();
    return result;
  }

  /** The user is busy: start the wait for a pause again. */
  postpone() {
    this.lastAsked = performance.now();
    this.#awaitPause();
  }

  #awaitPause() {
    if (this.isSaved) return;
    const pause = Math.min(this.#saveMs * PAUSE_PER_SAVE_MS, LONGEST_PAUSE_MS);
    const deadline = this.#unsavedSince + LONGEST_WAIT_MS - performance.now();
    this.#syncAfter(Math.min(this.#failing ? RETRY_MS : pause, deadline));
  }

  /** Take in other tabs' changes and save ours. A failure is reported, never thrown. */
  sync() {
    clearTimeout(this.#timer);
    if (this.#otherTabs) this.#syncing = this.#syncing.then(() => this.#exchange());
    return this.#syncing;
  }

  /** @returns {Promise<string[]>} The words of every language, those not yet stored included. */
  async all() {
    await this.sync();
    const stored = await transact("words", readAll).catch(() => []);
    const others = stored.filter(([language]) => language !== this.#language);
    return [this.#bridge.call("words.dump"), ...others.map(([, words]) => words)];
  }

  /**
   * @param {string[]} incoming Sets of words to add: all of them, or none if any is bad.
   * @returns {Promise<Conflicts>}
   */
  async merge(incoming) {
    await this.sync();
    return this.#rewrite(async (store) => {
      const stored = (await readAll(store)).map(([, words]) => words);
      const combined = this.#bridge.call("words.combine", [[...stored, ...incoming]]);
      for (const [language, words] of combined.languages) {
        await store.put(snapshotOf(words), language);
      }
      return combined.conflicts;
    });
  }

  /** Erase the words of every language, and what other tabs have yet to save. */
  async erase() {
    await this.sync();
    this.#startAfresh();
    this.#otherTabs?.postMessage("erased");
    await this.#rewrite((store) => store.clear());
  }

  #startAfresh() {
    this.era++;
    this.#unsaved = [];
    this.#bridge.call("words.load", [null]);
    this.#tell({ kind: "words" });
  }

  /**
   * @template T
   * @param {(store: Store) => Promise<T>} work
   */
  async #rewrite(work) {
    const result = await transact("words", work);
    this.#otherTabs?.postMessage("changed");
    await this.sync();
    return result;
  }

  /** @param {number} milliseconds */
  #syncAfter(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), milliseconds);
  }

  async #exchange() {
    try {
      const saved = await transact("words", async (store) => {
        this.#catchUp(await store.get(this.#language));
        return this.isSaved ? undefined : this.#save(store);
      });
      if (saved) {
        this.#revision = saved.revision;
        this.#unsaved = this.#unsaved.filter((change) => !saved.changes.has(change));
        this.#unsavedSince = performance.now();
        this.#otherTabs?.postMessage("changed");
      }
      if (this.#failing) this.#tell({ kind: "saved" });
      this.#failing = false;
    } catch (error) {
      // Storage may stay refused all day, and memory must stay bounded.
      if (this.#unsaved.length > MOST_UNSAVED) this.#collapse();
      this.#unsavedSince = performance.now();
      this.#failing = true;
      const refusal = error instanceof Refusal ? refusalData(error) : undefined;
      this.#tell({ kind: "unsaved", error: refusal });
      if (!refusal) this.#syncAfter(RETRY_MS);
    }
  }

  /** Let one change stand for all that are unsaved. */
  #collapse() {
    this.#unsaved = [["words.overlay", [this.#bridge.call("words.dump")]]];
  }

  /** @param {Snapshot | undefined} snapshot */
  #catchUp(snapshot) {
    if (snapshot?.revision === this.#revision) return;
    if (!snapshot) this.#unsaved = []; // It was erased while this tab slept.
    const start = performance.now();
    this.#bridge.call("words.load", [snapshot?.words ?? null]);
    this.#saveMs = performance.now() - start;
    this.#revision = snapshot?.revision;
    this.#replay();
    this.#tell({ kind: "words" });
  }

  #replay() {
    for (const [name, args] of this.#unsaved) {
      try {
        this.#bridge.call(name, args);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error; // Another tab may have filled a list.
      }
    }
  }

  /** @param {Store} store */
  async #save(store) {
    const start = performance.now();
    const snapshot = snapshotOf(this.#bridge.call("words.dump"));
    const changes = new Set(this.#unsaved);
    this.#saveMs = performance.now() - start;
    await store.put(snapshot, this.#language);
    return { revision: snapshot.revision, changes };
  }
}

/**
 * @param {string} words
 * @returns {Snapshot}
 */
function snapshotOf(words) {
  return { revision: Math.random(), words };
}

/**
 * @param {Store} store
 * @returns {Promise<[language: IDBValidKey, words: string][]>}
 */
async function readAll(store) {
  const languages = await store.getAllKeys();
  /** @type {Snapshot[]} */
  const snapshots = await store.getAll();
  return snapshots.map(({ words }, index) => [languages[index], words]);
}

/** What a page knows of an engine, wherever that runs, and who wants to hear of it. */

/** @import { EngineEvent, ModelInUse } from "./protocol.js" */

/** @typedef {EngineEvent & {reason: string}} Heard */

export class EngineState {
  /** @type {ModelInUse | undefined} Set once suggestions are available. */
  model;
  /** @type {string[]} The site's languages: none if it was written around its own model. */
  languages = [];
  /** The one of them that is in use, or was last. */
  language = "";
  /** How much of the download has arrived, from 0 to 1. */
  progress = 0;
  /** @type {Set<(event: Heard) => void>} */
  #listeners = new Set();

  /** @type {Promise<void>} Resolves once Python has started, or has failed to. */
  settled = new Promise((resolve) => {
    this.listen(({ kind }) => (kind === "model" || kind === "failed") && resolve());
  });

  /**
   * @param {(event: Heard) => void} listener
   * @param {AbortSignal} [signal] Ends the listening.
   */
  listen(listener, signal) {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /**
   * @protected
   * @param {Heard} event
   */
  announce(event) {
    for (const listener of this.#listeners) listener(event);
  }
}

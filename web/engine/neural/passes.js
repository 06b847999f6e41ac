/** Carries each pass that Python wants to the neural worker, and its probabilities back. */

import { Refusal } from "../refusal.js";

/** @import { Remote } from "comlink" */
/** @import { Bridge } from "../bridge.js" */
/** @import { Runner } from "./worker.js" */

/** After a finished word, how long the list may wait for the model. */
const WAIT_MS = 120;
/** A device is too slow if even the quickest of so many passes took longer than this. */
const TOO_SLOW_MS = 400;
const PASSES_JUDGED = 20;

export class Passes {
  #bridge;
  #runner;
  #signal;
  #listeners;
  #running = false;
  /** @type {number | undefined} When the wait ends, while the model is behind the caret. */
  #deadline;
  /** @type {number[]} How long the latest passes took. */
  #times = [];
  /** @type {Map<(final: boolean) => void, string>} Requests that wait, with their texts. */
  #waiting = new Map();

  /**
   * @param {Bridge} bridge
   * @param {Remote<Runner>} runner
   * @param {AbortSignal} signal Ends it all.
   * @param {{onIdle(): void, onFailure(error: unknown): void}} listeners
   */
  constructor(bridge, runner, signal, listeners) {
    this.#bridge = bridge;
    this.#runner = runner;
    this.#signal = signal;
    this.#listeners = listeners;
    signal.addEventListener("abort", () => this.#giveUp());
  }

  /**
   * Wait until the model has had its say about a text. A request from the caret waits briefly. A
   * guess waits while there is work in hand. A newer request from the caret ends either wait.
   *
   * @param {{before: string, count: number, guess?: boolean}} request
   * @returns {Promise<boolean>} Whether the model has had its say.
   */
  async awaitFinal({ before, count, guess }) {
    try {
      if (guess) return this.#isFinal(before) || (await this.#wait(before));
      this.#giveUp();
      if (this.#bridge.call("neural.focus", [before, count])) {
        this.#deadline = undefined;
        this.runSoon();
        return true;
      }
      // The letters that follow a word share its deadline. A device that never meets it has none.
      const hopeless = this.#times.length > 0 && Math.min(...this.#times) > WAIT_MS;
      this.#deadline ??= performance.now() + (hopeless ? 0 : WAIT_MS);
      return await this.#wait(before, this.#deadline - performance.now());
    } catch (error) {
      this.#listeners.onFailure(error);
      return false;
    }
  }

  /** Do what work there is, once the reply in hand has gone. */
  runSoon() {
    setTimeout(() => this.run());
  }

  /** Do what work there is, unless that has begun. */
  async run() {
    if (this.#running || this.#signal.aborted) return;
    this.#running = true;
    try {
      let ran = false;
      for (let pass; (pass = this.#bridge.call("neural.next_pass")); ran = true) {
        const start = performance.now();
        const probabilities = await this.#runner.run(pass);
        if (this.#signal.aborted) return;
        this.#judge(performance.now() - start);
        if (this.#bridge.call("neural.receive", [], probabilities)) this.#deadline = undefined;
        for (const [end, before] of this.#waiting) if (this.#isFinal(before)) end(true);
      }
      if (ran) this.#listeners.onIdle();
    } catch (error) {
      this.#listeners.onFailure(error);
    } finally {
      this.#running = false;
      this.#giveUp();
    }
  }

  /** @param {string} before */
  #isFinal(before) {
    return Boolean(this.#bridge.call("neural.ready", [before]));
  }

  /**
   * @param {string} before
   * @param {number} [milliseconds]
   * @returns {Promise<boolean>}
   */
  #wait(before, milliseconds) {
    return new Promise((resolve) => {
      /** @param {boolean} final */
      const end = (final) => {
        this.#waiting.delete(end);
        resolve(final);
      };
      this.#waiting.set(end, before);
      if (milliseconds !== undefined && milliseconds <= 0) end(false);
      else if (milliseconds !== undefined) setTimeout(end, milliseconds, false);
      this.run();
    });
  }

  #giveUp() {
    for (const end of this.#waiting.keys()) end(false);
  }

  /** @param {number} milliseconds */
  #judge(milliseconds) {
    this.#times = [...this.#times.slice(1 - PASSES_JUDGED), milliseconds];
    if (this.#times.length === PASSES_JUDGED && Math.min(...this.#times) > TOO_SLOW_MS) {
      throw new Refusal("This device is too slow for the neural model.", { code: "neural-slow" });
    }
  }
}

/** The wait before a key is chosen by a hold or a dwell. A ring on the key shows it. */

import { nameOf } from "./keys.js";

const TICK_MS = 25;

export class Countdown {
  key;
  #name;
  #total;
  #onDone;
  #elapsed = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;

  /**
   * @param {HTMLElement} key
   * @param {number} milliseconds
   * @param {() => void} onDone
   */
  constructor(key, milliseconds, onDone) {
    this.key = key;
    this.#name = nameOf(key);
    this.#total = milliseconds;
    this.#onDone = onDone;
  }

  /** Start, or go on from where it was paused. */
  run() {
    let last = performance.now();
    this.#ticker ??= setInterval(() => {
      const now = performance.now();
      this.#advance(now - last);
      last = now;
    }, TICK_MS);
  }

  pause() {
    clearInterval(this.#ticker);
    this.#ticker = undefined;
  }

  cancel() {
    this.pause();
    this.key.style.removeProperty("--progress");
    delete this.key.dataset.filling;
  }

  /** @param {number} milliseconds */
  #advance(milliseconds) {
    // Time spent on one suggestion does not count towards the word that takes its place.
    const name = nameOf(this.key);
    this.#elapsed = name === this.#name ? this.#elapsed + milliseconds : 0;
    this.#name = name;
    if (this.#elapsed < this.#total) {
      this.key.dataset.filling = "";
      this.key.style.setProperty("--progress", String(this.#elapsed / this.#total));
      return;
    }
    this.cancel();
    this.#onDone();
  }
}

/** Choosing a key by resting the pointer on it, for eye trackers and head mice. */

import { Countdown } from "./countdown.js";
import { choose, isUsable, keyAt } from "./keys.js";

/** A key keeps its progress through a glance away or a blink of up to this long. */
const GLANCE_MS = 500;

export class Dwell {
  #duration;
  #selector;
  /** @type {PointerEvent | undefined} */
  #pointer;
  /** @type {HTMLElement | undefined} The key under the pointer. */
  #key;
  /** @type {Map<HTMLElement, {countdown: Countdown, expiry?: ReturnType<typeof setTimeout>}>} */
  #begun = new Map();

  /**
   * @param {HTMLElement} root
   * @param {() => number} duration In milliseconds.
   * @param {AbortSignal} signal
   * @param {string} selector The keys that answer.
   */
  constructor(root, duration, signal, selector = ":not([data-by-hand])") {
    this.#duration = duration;
    this.#selector = selector;
    addEventListener("pointermove", (event) => this.#follow(event), { signal });
    document.documentElement.addEventListener("pointerleave", () => this.#lose(), { signal });
    document.addEventListener("visibilitychange", () => this.#lose(), { signal });
    root.addEventListener("choose", () => this.#disarm(), { signal });
    root.addEventListener("redraw", () => this.#key?.isConnected || this.#disarm(), { signal });
    signal.addEventListener("abort", () => this.#forget());
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (event.pointerType === "touch") return;
    this.#pointer = event;
    const key = keyAt(event, this.#key);
    if (key === this.#key) return;
    this.#leave();
    this.#key = key;
    if (key?.matches(this.#selector)) this.#enter(key);
  }

  /** @param {HTMLElement} key */
  #enter(key) {
    const earlier = this.#begun.get(key);
    clearTimeout(earlier?.expiry);
    const countdown =
      earlier?.countdown ??
      new Countdown(key, this.#duration(), () => (isUsable(key) ? choose(key) : this.#disarm()));
    this.#begun.set(key, { countdown });
    countdown.run();
  }

  #leave() {
    const begun = this.#key && this.#begun.get(this.#key);
    if (!begun) return;
    const { countdown } = begun;
    countdown.pause();
    begun.expiry = setTimeout(() => {
      countdown.cancel();
      this.#begun.delete(countdown.key);
    }, GLANCE_MS);
  }

  #lose() {
    this.#leave();
    this.#pointer = this.#key = undefined;
  }

  /**
   * Whatever key is under the pointer now must be left before it can be chosen. So a pointer that
   * stops, as when a tracker loses the eyes, chooses once at most.
   */
  #disarm() {
    this.#forget();
    this.#key = this.#pointer && keyAt(this.#pointer, this.#key);
  }

  #forget() {
    for (const { countdown, expiry } of this.#begun.values()) {
      clearTimeout(expiry);
      countdown.cancel();
    }
    this.#begun.clear();
  }
}

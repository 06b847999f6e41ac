/**
 * Where every tap and key is a switch, a carer cannot simply touch the screen. They can borrow it.
 * The loan always ends by itself, since the user may have begun it by accident.
 */

import { Countdown } from "./countdown.js";
import { keyOf } from "./keys.js";

const HOLD_MS = 3000;
const LOAN_MS = 180_000;

/** Sends "change" when a loan begins or ends. */
export class Helper extends EventTarget {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #loan;

  get isHelping() {
    return this.#loan !== undefined;
  }

  toggle() {
    if (this.isHelping) return this.end();
    this.#loan = setTimeout(() => this.end(), LOAN_MS);
    this.dispatchEvent(new Event("change"));
  }

  end() {
    if (!this.isHelping) return;
    clearTimeout(this.#loan);
    this.#loan = undefined;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Run `action` for a press, unless that press is a long hold on the helper's key.
   *
   * @param {Event | undefined} event
   * @param {() => void} action
   */
  unlessCalled(event, action) {
    const key = event instanceof PointerEvent ? keyOf(event) : undefined;
    if (!key?.matches("[data-helper]")) return action();
    const pressed = new AbortController();
    const hold = new Countdown(key, HOLD_MS, () => {
      pressed.abort();
      this.toggle();
    });
    const release = () => {
      pressed.abort();
      hold.cancel();
      action();
    };
    addEventListener("pointerup", release, { signal: pressed.signal });
    addEventListener("pointercancel", release, { signal: pressed.signal });
    hold.run();
  }
}

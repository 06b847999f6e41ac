/** Choosing a key by touch or click, with an optional hold time and a guard against repeats. */

import { Countdown } from "./countdown.js";
import { Guard } from "./guard.js";
import { choose, isUsable, keyAt, keyOf, nameOf } from "./keys.js";

/** Two taps as close as this are one double tap, whatever the guard is set to. */
const DOUBLE_TAP = { milliseconds: 200, pixels: 24 };

/** @typedef {{holdMs: number, guardMs: number}} TouchTiming */

export class Touch {
  #timing;
  #guard = new Guard();
  /** @type {{pointerId: number, key?: HTMLElement, name?: string, hold?: Countdown} | undefined} */
  #press;
  /** Whether the next click is the end of a press that has been dealt with. */
  #clickIsSpent = false;
  #lastTap = { x: 0, y: 0, at: -Infinity };

  /**
   * @param {HTMLElement} root
   * @param {() => TouchTiming} timing
   */
  constructor(root, timing) {
    this.#timing = timing;
    root.addEventListener("pointerdown", (event) => this.#begin(event));
    addEventListener("pointermove", (event) => this.#slide(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("pointercancel", () => this.#end());
    root.addEventListener("click", (event) => this.#click(event));
    // A press neither takes the focus from the text nor, if it is long, opens a menu.
    for (const type of ["mousedown", "contextmenu"]) {
      root.addEventListener(type, (event) => keyOf(event) && event.preventDefault());
    }
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (event.button !== 0) return;
    // The latest finger counts, so a hand that rests on the screen blocks nothing.
    this.#end();
    this.#clickIsSpent = true;
    const key = keyOf(event);
    if (key && isUsable(key)) this.#pressOn(key, event.pointerId);
  }

  /**
   * @param {HTMLElement | undefined} key
   * @param {number} pointerId
   */
  #pressOn(key, pointerId) {
    const { holdMs } = this.#timing();
    this.#press = { pointerId, key, name: key && nameOf(key) };
    if (!key || !holdMs) return;
    this.#press.hold = new Countdown(key, holdMs, () => {
      this.#end();
      this.#choose(key);
    });
    this.#press.hold.run();
  }

  /**
   * With a hold time, a finger may land anywhere and slide to the key that it wants.
   *
   * @param {PointerEvent} event
   */
  #slide(event) {
    if (event.pointerId !== this.#press?.pointerId || !this.#timing().holdMs) return;
    const key = keyAt(event, this.#press.key);
    if (key === this.#press.key) return;
    this.#end();
    this.#pressOn(key, event.pointerId);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (event.pointerId !== this.#press?.pointerId) return;
    const { key, name, hold } = this.#press;
    this.#end();
    if (!key || hold || keyAt(event, key) !== key || nameOf(key) !== name) return;
    if (!this.#isSecondTap(event) || key.matches("[data-repeats]")) this.#choose(key);
  }

  /** @param {PointerEvent} event */
  #isSecondTap({ clientX: x, clientY: y }) {
    const last = this.#lastTap;
    this.#lastTap = { x, y, at: performance.now() };
    const soon = this.#lastTap.at - last.at < DOUBLE_TAP.milliseconds;
    return soon && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
  }

  /**
   * A click with no press behind it comes from a keyboard, a screen reader or voice control.
   *
   * @param {MouseEvent} event
   */
  #click(event) {
    const spent = this.#clickIsSpent && event.detail > 0;
    this.#clickIsSpent = false;
    const key = keyOf(event);
    if (key && !spent) this.#choose(key);
  }

  /** @param {HTMLElement} key */
  #choose(key) {
    if (isUsable(key) && this.#guard.admits(this.#timing().guardMs)) choose(key);
  }

  #end() {
    this.#press?.hold?.cancel();
    this.#press = undefined;
  }
}

/** Puts the user's access method to work on the keys under one element. */

import { Dwell } from "./dwell.js";
import { Guard } from "./guard.js";
import { Helper } from "./helper.js";
import { keyOf } from "./keys.js";
import { Scanner } from "./scanner.js";
import { listenForSwitches } from "./switches.js";
import { Touch } from "./touch.js";

/** @import { Cues } from "./scanner.js" */
/** @import { Press } from "./switches.js" */

/**
 * @typedef {object} AccessSettings
 * @property {string} method "touch", "dwell", "one-switch", "two-switches", or "" until the user
 *   has chosen. Each of them can then be used to make that choice.
 * @property {number} holdMs
 * @property {number} guardMs
 * @property {number} dwellMs
 * @property {number} stepMs
 * @property {number} firstStepExtraMs
 * @property {string[]} switches The one that chooses, then the one that moves. With none, every
 *   key, click, tap and gamepad button is a switch.
 */

/** Slow, because nobody has said how fast this user is. */
const UNCHOSEN_MS = 2000;
/** What switch interfaces send for their first switch, which moves the highlight. */
const USUALLY_MOVES = /^(key:(Space|Digit1|F7|Arrow\w+)|mouse:0|tap:left|gamepad:\d*[02468])$/;
/** These are switches only if the user says so, or a keyboard could never leave the page. */
const RESERVED = ["key:Tab", "key:Escape"];

export class Access {
  helper = new Helper();
  #root;
  #settings;
  #cues;
  #guard = new Guard();
  /** @type {{method: string, running: AbortController, scanner?: Scanner} | undefined} */
  #current;
  /** @type {((id: string) => void) | undefined} */
  #onNextPress;

  /**
   * @param {HTMLElement} root
   * @param {() => AccessSettings} settings
   * @param {Cues} cues
   */
  constructor(root, settings, cues) {
    this.#root = root;
    this.#settings = settings;
    this.#cues = cues;
    listenForSwitches(
      (press) => this.#isSwitch(press),
      (press) => this.helper.unlessCalled(press.event, () => this.#obey(press)),
    );
    new Touch(root, () => this.#touchTiming());
    addEventListener("keydown", (event) => this.#callHelper(event), { capture: true });
  }

  get isScanning() {
    return ["one-switch", "two-switches"].includes(this.#settings().method);
  }

  /** Call it at the start, and whenever the settings may have changed. */
  followSettings() {
    const { method } = this.#settings();
    if (method === this.#current?.method) return;
    this.#current?.running.abort();
    this.helper.end();
    this.#current = { method, running: new AbortController() };
    const { signal } = this.#current.running;
    this.#root.dataset.method = method;
    if (method === "dwell") new Dwell(this.#root, () => this.#settings().dwellMs, signal);
    if (!method) new Dwell(this.#root, () => UNCHOSEN_MS, signal, "[data-method=dwell]");
    if (method && !this.isScanning) return;
    this.#current.scanner = new Scanner(this.#root, () => this.#pace(), this.#cues, signal);
    if (method) this.#current.scanner.start();
  }

  /**
   * Take the next press of anything, in place of its usual effect.
   *
   * @param {AbortSignal} signal Gives up, and the result is "".
   * @returns {Promise<string>} The id of the switch.
   */
  nextPress(signal) {
    return new Promise((resolve) => {
      const settle = (id = "") => {
        if (this.#onNextPress === settle) this.#onNextPress = undefined;
        resolve(id);
      };
      this.#onNextPress = settle;
      signal.addEventListener("abort", () => settle());
    });
  }

  /** @param {KeyboardEvent} event */
  #callHelper(event) {
    if (event.key !== "Escape" || !this.isScanning) return;
    event.stopPropagation();
    if (!event.repeat) this.helper.toggle();
  }

  #touchTiming() {
    const { method, holdMs, guardMs } = this.#settings();
    return { holdMs: method === "touch" ? holdMs : 0, guardMs };
  }

  #pace() {
    const { method, stepMs, firstStepExtraMs } = this.#settings();
    const step = method ? stepMs : UNCHOSEN_MS;
    return { stepMs: method === "two-switches" ? 0 : step, firstStepExtraMs };
  }

  /** @param {Press} press */
  #isSwitch({ id, event }) {
    if (this.#onNextPress) return true;
    if (!this.#current?.scanner) return false;
    const { method, switches } = this.#settings();
    if (!method) return !RESERVED.includes(id) && !(event && keyOf(event));
    if (this.helper.isHelping && event) return false;
    return switches.length ? switches.some((own) => this.#isSame(own, id)) : !RESERVED.includes(id);
  }

  /**
   * With one switch, a tap counts on either half of the screen.
   *
   * @param {string} own
   * @param {string} id
   */
  #isSame(own, id) {
    const taps = own.startsWith("tap:") && id.startsWith("tap:");
    return own === id || (taps && this.#settings().method === "one-switch");
  }

  /** @param {Press} press */
  #obey({ id }) {
    const { method, switches, guardMs } = this.#settings();
    if (!this.#guard.admits(guardMs)) return;
    if (this.#onNextPress) return this.#onNextPress(id);
    const moves = switches.length ? id === switches[1] : USUALLY_MOVES.test(id);
    if (method === "two-switches" && moves) this.#current?.scanner?.move();
    else this.#current?.scanner?.select();
  }
}

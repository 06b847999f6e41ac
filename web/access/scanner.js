/**
 * Row-column scanning. The highlight goes down the rows; choosing one sends it along that row's
 * keys, and then to a step that leaves the row. A row with one key is chosen at once.
 *
 * What is lit has `data-scan`: "row", "key", or "leave" on the row that can be left.
 */

import { t } from "../ui/translate.js";
import { choose, isUsable, nameOf } from "./keys.js";

/** Timed scanning leaves a row after this many rounds of it, and sleeps after this many of all. */
const ROUNDS = { row: 2, screen: 5 };
const CUE_POLL_MS = 100;
const LONGEST_CUE_MS = 8000;

/**
 * @typedef {object} Pace
 * @property {number} stepMs With 0, only a second switch moves the highlight.
 * @property {number} firstStepExtraMs Added to the first row and the first key.
 *
 * @typedef {object} Cues
 * @property {(name: string) => void} say Told the name of what is lit.
 * @property {() => boolean} isBusy Whether the highlight should wait for a name to be said.
 */

export class Scanner {
  #root;
  #pace;
  #cues;
  /** @type {HTMLElement | undefined} The row that has been entered. */
  #row;
  /** @type {HTMLElement | undefined} Nothing is lit while the scanner sleeps. */
  #lit;
  #steps = 0;
  #rounds = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * It starts asleep.
   *
   * @param {HTMLElement} root Hears "scanning", whose `detail` is false if it has gone to sleep.
   * @param {() => Pace} pace
   * @param {Cues} cues
   * @param {AbortSignal} signal
   */
  constructor(root, pace, cues, signal) {
    this.#root = root;
    this.#pace = pace;
    this.#cues = cues;
    root.addEventListener("choose", ({ target }) => this.#followChoice(target), { signal });
    root.addEventListener("redraw", ({ target }) => this.#followRedraw(target), { signal });
    signal.addEventListener("abort", () => this.#light(undefined));
  }

  /** @param {HTMLElement} [row] Start along this row, or else down the screen. */
  start(row) {
    this.#row = row && keysIn(row).length ? row : undefined;
    this.#steps = this.#rounds = 0;
    this.#light(this.#stops()[0]);
  }

  /** Light the next row or key. */
  move() {
    if (!this.#lit) return this.start();
    const stops = this.#stops();
    const next = stops[stops.indexOf(this.#lit) + 1];
    this.#steps++;
    if (next) return this.#light(next);
    this.#rounds++;
    const timed = this.#pace().stepMs > 0;
    if (timed && this.#row && this.#rounds === ROUNDS.row) return this.start();
    if (timed && this.#rounds === ROUNDS.screen) return this.#sleep();
    this.#light(stops[0]);
  }

  /** Choose what is lit. */
  select() {
    const lit = this.#lit;
    if (!lit || lit === this.#row) return this.start();
    const [key, another] = keysIn(lit);
    if (key && !another) choose(key);
    else this.start(lit);
  }

  #sleep() {
    this.#row = undefined;
    this.#light(undefined);
    this.#root.dispatchEvent(new CustomEvent("scanning", { detail: false }));
  }

  /** What the highlight visits, in order. */
  #stops() {
    if (this.#row) return [...keysIn(this.#row), this.#row];
    const stops = [...all(this.#root, "[data-urgent]"), ...all(this.#root, ".row")];
    return stops.filter((stop) => keysIn(stop).length);
  }

  /** @param {EventTarget | null} key */
  #followChoice(key) {
    if (!this.#lit) return;
    const stays = key === this.#lit && this.#lit.matches("[data-stays]") && isUsable(this.#lit);
    if (!stays) return this.start();
    this.#steps = this.#rounds = 0;
    this.#light(this.#lit);
  }

  /**
   * New keys get a full step, so that nobody chooses one that they have not seen.
   *
   * @param {EventTarget | null} element
   */
  #followRedraw(element) {
    if (!this.#lit || !(element instanceof Element)) return;
    const atTop = !this.#row && this.#steps === 0;
    if (element === this.#row) this.start(this.#row);
    else if (atTop || element.contains(this.#lit) || !this.#lit.isConnected) this.start();
  }

  /** @param {HTMLElement | undefined} stop */
  #light(stop) {
    clearTimeout(this.#timer);
    delete this.#lit?.dataset.scan;
    if (!this.#lit) this.#root.dispatchEvent(new CustomEvent("scanning", { detail: true }));
    this.#lit = stop;
    if (!stop) return;
    const leaving = stop === this.#row;
    stop.dataset.scan = leaving ? "leave" : stop.matches(".key") ? "key" : "row";
    if (leaving) stop.dataset.leave = t("Leave this row");
    stop.scrollIntoView({ block: "nearest" });
    this.#cues.say(leaving ? t("Leave this row") : cueFor(stop));
    const { stepMs, firstStepExtraMs } = this.#pace();
    if (stepMs) this.#moveAfter(stepMs + (this.#steps === 0 ? firstStepExtraMs : 0));
  }

  /**
   * @param {number} milliseconds
   * @param {number} patience How much longer a cue may hold it up. Some voices never report an end.
   */
  #moveAfter(milliseconds, patience = LONGEST_CUE_MS) {
    this.#timer = setTimeout(() => {
      if (patience > 0 && this.#cues.isBusy()) this.#moveAfter(CUE_POLL_MS, patience - CUE_POLL_MS);
      else this.move();
    }, milliseconds);
  }
}

/**
 * The keys of a row that scanning can choose. A key stands for itself.
 *
 * @param {HTMLElement} stop
 */
function keysIn(stop) {
  const keys = stop.matches(".key") ? [stop] : all(stop, ".key");
  return keys.filter((key) => isUsable(key) && !key.matches("[data-by-hand]"));
}

/** @param {HTMLElement} stop */
function cueFor(stop) {
  return stop.ariaLabel ?? keysIn(stop).map(nameOf).join(", ");
}

/**
 * @param {Element} parent
 * @param {string} selector
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Keys and rows of keys: all that touch, dwell and scanning know about a screen.
 *
 * Whatever is built from these can be worked by every access method. A key's traits are data
 * attributes:
 *
 * - `data-repeats`: choosing it twice in quick succession is meant, as for the "ll" of "hello".
 * - `data-stays`: scanning stays on it, because it is often chosen several times running.
 * - `data-urgent`: scanning offers it before the first row.
 * - `data-by-hand`: scanning and dwell pass over it, because it leads where they do not work.
 * - `data-helper`: holding it down lets a helper use touch, where a tap would be a switch.
 * - `data-wakes`: it still works inside an element that has `data-resting`.
 */

import { make } from "../ui/dom.js";

/** A pointer that strays this far past a key's edge, as a share of its size, is still on it. */
const SLACK = 0.25;

const RULER_PX = 100;
const ruler = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
ruler.font = `500 ${RULER_PX}px ${getComputedStyle(document.body).fontFamily}`;

/**
 * @typedef {object} KeyOptions
 * @property {string} [name] What it is called, if its face does not say.
 * @property {boolean} [pressed] For a key that is on or off.
 * @property {boolean} [disabled]
 * @property {string} [className]
 * @property {Record<string, string>} [data]
 */

/**
 * @param {string | Node | (string | Node)[]} face
 * @param {() => unknown} action
 * @param {KeyOptions} options
 */
export function makeKey(face, action, { name, pressed, disabled, className = "", data } = {}) {
  const properties = { className: `key ${className}`.trim(), disabled: Boolean(disabled) };
  const key = make("button", { type: "button", ...properties });
  setFace(key, face);
  if (name) key.ariaLabel = name;
  if (pressed !== undefined) key.ariaPressed = String(pressed);
  Object.assign(key.dataset, data);
  key.addEventListener("choose", () => action());
  return key;
}

/**
 * @param {HTMLElement} key
 * @param {string | Node | (string | Node)[]} face
 */
export function setFace(key, face) {
  key.replaceChildren(make("span", { className: "face" }, ...[face].flat()));
  // The stylesheet shrinks the letters until the widest word fits, and a long text has room.
  const text = key.textContent ?? "";
  key.style.setProperty("--widest", String(Math.max(1, ...text.split(/\s/).map(widthInEms))));
  key.style.setProperty("--length", String(text.length || 1));
}

/** @param {string} word */
function widthInEms(word) {
  return ruler.measureText(word).width / RULER_PX;
}

/**
 * @param {Node[]} children
 * @param {string} [name] What scanning calls it. Without one, it reads out the keys.
 */
export function makeRow(children, name) {
  return make("div", { className: "row", role: "group", ariaLabel: name ?? null }, ...children);
}

/** @param {HTMLElement} key */
export function choose(key) {
  key.dispatchEvent(new Event("choose", { bubbles: true }));
}

/**
 * Tell the access methods that the keys inside `element` are not those that were there.
 *
 * @param {Element} element
 */
export function announceRedraw(element) {
  element.dispatchEvent(new Event("redraw", { bubbles: true }));
}

/** @param {Element} key */
export function isUsable(key) {
  const asleep = key.closest("[data-resting]") && !key.matches("[data-wakes]");
  return key.matches(".key:enabled") && !asleep && key.getClientRects().length > 0;
}

/** @param {Element} key */
export function nameOf(key) {
  return key.ariaLabel ?? key.textContent ?? "";
}

/** @param {Event} event */
export function keyOf({ target }) {
  const key = target instanceof Element && target.closest(".key");
  return key instanceof HTMLElement ? key : undefined;
}

/**
 * The key under a pointer. An unsteady one keeps the key that it was on until it has clearly left.
 *
 * @param {{clientX: number, clientY: number}} pointer
 * @param {HTMLElement} [previous]
 * @returns {HTMLElement | undefined}
 */
export function keyAt({ clientX: x, clientY: y }, previous) {
  if (previous && isUsable(previous)) {
    const { left, right, top, bottom, width, height } = previous.getBoundingClientRect();
    const slack = SLACK * Math.min(width, height);
    if (Math.max(left - x, x - right, top - y, y - bottom) <= slack) return previous;
  }
  const key = document.elementFromPoint(x, y)?.closest(".key");
  return key instanceof HTMLElement && isUsable(key) ? key : undefined;
}

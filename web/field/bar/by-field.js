/** Finds the bar a place near its field: in view, and clear of the host's controls and labels. */

import { shadowRootOf } from "../elements.js";

const GAP = 4;
const NARROWEST = 320;
const WIDEST = 720;
const CONTROLS =
  "a[href], button, input, select, summary, textarea, [contenteditable], [role=button]";
const LABELS = "label, legend";
/** Below the field is the usual place. Another must be nearer by this many pixels. */
const BELOW_BIAS = 24;

export class ByField {
  #field;
  #bar;
  /** @type {{x: number, y: number} | undefined} From the field's corner. Kept while it fits. */
  #offset;

  /**
   * @param {HTMLElement} field
   * @param {HTMLElement} bar
   */
  constructor(field, bar) {
    this.#field = field;
    this.#bar = bar;
  }

  /** @param {boolean} afresh Whether to choose again, even if the last place still fits. */
  place(afresh) {
    const viewport = this.#field.ownerDocument.defaultView?.visualViewport;
    if (!viewport) return;
    const { offsetLeft, offsetTop } = viewport;
    const view = new DOMRect(offsetLeft, offsetTop, viewport.width, viewport.height);
    const field = this.#field.getBoundingClientRect();
    const width = Math.min(Math.max(field.width, NARROWEST), WIDEST, view.width);
    this.#bar.style.width = `${width}px`;

    const size = { width, height: this.#bar.offsetHeight };
    const kept = this.#offset && boxAt(field.x + this.#offset.x, field.y + this.#offset.y, size);
    const isKept = kept && !afresh && isWithin(kept, view);
    const { x, y } = isKept ? kept : bestPlace(field, size, view, obstaclesNear(this.#field));
    this.#offset = { x: x - field.x, y: y - field.y };
    Object.assign(this.#bar.style, { left: `${x}px`, top: `${y}px` });
  }
}

/**
 * The nearest place that hides nothing, or else the place by the field that hides least.
 *
 * @param {DOMRect} field
 * @param {{width: number, height: number}} size
 * @param {DOMRect} view
 * @param {DOMRect[]} obstacles
 */
function bestPlace(field, size, view, obstacles) {
  const x = Math.max(view.left, Math.min(field.left, view.right - size.width));
  const under = (/** @type {DOMRect} */ box) => boxAt(x, box.bottom + GAP, size);
  const over = (/** @type {DOMRect} */ box) => boxAt(x, box.top - GAP - size.height, size);
  const boxes = [field, ...obstacles.filter((box) => overlap(box, view) > 0)];
  const hidden = (/** @type {DOMRect} */ place) =>
    boxes.reduce((sum, box) => sum + overlap(place, box), 0);
  const distance = (/** @type {DOMRect} */ place) =>
    Math.max(place.top - field.bottom, field.top - place.bottom, 0) +
    (place.top < field.bottom ? BELOW_BIAS : 0);

  const beside = [field.right + GAP, field.left - GAP - size.width].map((left) =>
    boxAt(left, field.top, size),
  );
  const clear = [...boxes.map(under), ...boxes.map(over), ...beside]
    .filter((place) => isWithin(place, view) && hidden(place) === 0)
    .sort((a, b) => distance(a) - distance(b));
  // A control above the field has more likely been dealt with than one below.
  const near = [over(field), under(field)]
    .filter((place) => isWithin(place, view))
    .sort((a, b) => hidden(a) - hidden(b));
  return clear[0] ?? near[0] ?? boxAt(x, Math.min(field.bottom, view.bottom - size.height), size);
}

/**
 * The boxes of the controls and labels that the user might need next.
 *
 * @param {HTMLElement} field
 */
function obstaclesNear(field) {
  const page = field.ownerDocument;
  const modal = field.closest(":modal");
  const trees = modal ? [modal] : [page, shadowRootOf(field)];
  const all = (/** @type {string} */ selector) =>
    trees.flatMap((tree) => [...(tree?.querySelectorAll(selector) ?? [])]);
  // A label is often a block, far wider than its words.
  const words = (/** @type {Element} */ label) => {
    const range = page.createRange();
    range.selectNodeContents(label);
    return [...range.getClientRects()];
  };
  const controls = all(CONTROLS).map((control) => control.getBoundingClientRect());
  return [...controls, ...all(LABELS).flatMap(words)];
}

/**
 * @param {number} x
 * @param {number} y
 * @param {{width: number, height: number}} size
 */
function boxAt(x, y, { width, height }) {
  return new DOMRect(x, y, width, height);
}

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
function overlap(a, b) {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/**
 * @param {DOMRect} box
 * @param {DOMRect} view
 */
function isWithin(box, view) {
  return overlap(box, view) >= box.width * box.height - 1;
}

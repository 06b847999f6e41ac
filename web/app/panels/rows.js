/** Lists of things with buttons beside them. */

import { make } from "../../ui/dom.js";

const DOUBLE_PRESS_MS = 500;
const NEARBY_PIXELS = 24;

/**
 * @param {(Node | string)[]} content
 * @param {HTMLButtonElement[]} buttons
 */
export function row(content, ...buttons) {
  return make("li", {}, make("span", { className: "content" }, ...content), ...buttons);
}

/**
 * Replace a list's rows. A keyboard user keeps their place, even if their row has gone.
 *
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function showRows(list, rows) {
  const controls = () => [...list.querySelectorAll("button, input")];
  const place = controls().findIndex((control) => control === document.activeElement);
  list.replaceChildren(...rows);
  if (place < 0) return;
  const successor = /** @type {HTMLElement | undefined} */ (controls()[place] ?? controls().at(-1));
  (successor ?? list).focus({ preventScroll: true });
}

/**
 * Once a row's button is pressed, the rows move. So the second press of a double tap, or of a key
 * that is held down, would fall on something that the user never chose. Ignore it.
 *
 * @param {HTMLElement} section
 */
export function ignoreDoublePresses(section) {
  /** @type {MouseEvent | undefined} */
  let first;

  /** @param {MouseEvent} press */
  function guard(press) {
    const onRow = press.target instanceof Element && press.target.closest(".rows button");
    const repeats =
      first &&
      press.timeStamp - first.timeStamp < DOUBLE_PRESS_MS &&
      (press.detail > 0
        ? Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY) < NEARBY_PIXELS
        : onRow && first.detail === 0);
    if (repeats) {
      press.preventDefault();
      press.stopPropagation();
    }
    if (onRow) first = press;
  }

  section.addEventListener("click", guard, { capture: true });
}

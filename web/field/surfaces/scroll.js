/** Browsers scroll to the caret after a key, but not after a program's edit. */

/** Of a line's height: what is left clear beside the caret. */
const MARGIN = 0.4;

/**
 * Scroll a box just far enough to show the caret.
 *
 * @param {Element} element
 * @param {DOMRect} caret
 * @returns {DOMRect} Where the caret is then.
 */
export function scrollToShow(element, caret) {
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = element;
  const isPage = element === element.ownerDocument.scrollingElement;
  const { x, y } = isPage ? { x: 0, y: 0 } : element.getBoundingClientRect();
  const margin = caret.height * MARGIN;
  const [left, top] = [caret.x - x - element.clientLeft, caret.y - y - element.clientTop];
  element.scrollBy({
    left: overrun(left - margin, left + margin, clientWidth),
    top: overrun(top - margin, top + caret.height + margin, clientHeight),
    behavior: "instant",
  });
  const [across, down] = [element.scrollLeft - scrollLeft, element.scrollTop - scrollTop];
  return new DOMRect(caret.x - across, caret.y - down, 0, caret.height);
}

/**
 * How far a stretch sticks out of the one from 0 to `size`. It is negative at the near end.
 *
 * @param {number} start
 * @param {number} end
 * @param {number} size
 */
function overrun(start, end, size) {
  return Math.min(start, Math.max(end - size, 0));
}

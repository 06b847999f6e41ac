/** Where two versions of a text differ. */

/** @import { Change } from "./types.js" */

// Comparing slices is native, so a long draft is skipped through in blocks.
const BLOCK = 4096;

/**
 * The one stretch that holds every difference: `was.slice(start, wasEnd)` became
 * `is.slice(start, isEnd)`.
 *
 * @param {string} was
 * @param {string} is
 */
export function changeBetween(was, is) {
  const shorter = Math.min(was.length, is.length);
  const start = agreement(shorter, (from, to) => was.slice(from, to) === is.slice(from, to));
  const tail = agreement(
    shorter - start,
    (from, to) =>
      was.slice(was.length - to, was.length - from) === is.slice(is.length - to, is.length - from),
  );
  return { start, wasEnd: was.length - tail, isEnd: is.length - tail };
}

/**
 * The change that made `is` of `was`. If it could lie in several places, as when a letter is
 * doubled, it is the one that ends at the caret.
 *
 * @param {string} was
 * @param {string} is
 * @param {number} caret In `is`.
 * @returns {Change}
 */
export function changeAt(was, is, caret) {
  const { start, wasEnd, isEnd } = changeBetween(was, is);
  const back = isEnd - caret;
  const slides =
    back > 0 &&
    back <= start &&
    (start === wasEnd || start === isEnd) &&
    was.slice(wasEnd - back, wasEnd) === is.slice(caret, isEnd);
  const by = slides ? back : 0;
  // Neither end may part the halves of an emoji.
  const from = start - by - Number(isSecondHalf(is[start - by] ?? was[start - by]));
  const past = Number(isSecondHalf(is[isEnd - by]));
  return { start: from, end: wasEnd - by + past, text: is.slice(from, isEnd - by + past) };
}

/**
 * @param {string} text
 * @param {Change} change
 */
export function changed(text, change) {
  return text.slice(0, change.start) + change.text + text.slice(change.end);
}

/** @param {string} [unit] */
function isSecondHalf(unit = "") {
  return /[\udc00-\udfff]/.test(unit);
}

/**
 * How far, up to `limit`, two texts agree.
 *
 * @param {number} limit
 * @param {(from: number, to: number) => boolean} agrees
 */
function agreement(limit, agrees) {
  let length = 0;
  for (let step = BLOCK; step >= 1; step /= 8) {
    while (length + step <= limit && agrees(length, length + step)) length += step;
  }
  return length;
}

/** Cuts a text into pieces that are checked one at a time, so that an edit costs only its own. */

/** @typedef {{start: number, text: string}} Passage */

// Up to a full stop or the end of a line. A long sentence is cut at a space.
const PASSAGE = /\S.{0,300}?(?:[.!?](?=\s)|$)|\S.{0,300}(?=\s)|\S+/gm;

/** @param {string} text */
export function passagesOf(text) {
  return Array.from(text.matchAll(PASSAGE), (found) => ({ start: found.index, text: found[0] }));
}

/**
 * @param {Passage} passage
 * @param {number} place
 */
export function distance({ start, text }, place) {
  return Math.max(start - place, place - start - text.length, 0);
}

/**
 * The space that a pick leaves after its word, and that gives way to what is typed next.
 *
 * Python says where it belongs, as a pattern: see py_model/text/joining.py. This only puts it there.
 */

/** @import { Change, Offer } from "./types.js" */

/**
 * @typedef {object} Gap
 * @property {number} start Where the picked word ends.
 * @property {RegExp} pattern
 * @property {Offer["space"]} kind
 * @property {number} space How far from `start` its space stands now, or -1.
 * @property {boolean} isMerged The space before the caret also serves the text after it.
 * @property {boolean} isFinal
 */

/** Once more than this has been typed, nothing can change the rule's answer. */
const REACH = 40;

/**
 * @param {Offer} offer
 * @param {number} start
 * @returns {Gap}
 */
export function gapAfter({ gap, space }, start) {
  const pattern = new RegExp(gap);
  return { start, pattern, kind: space, space: -1, isMerged: false, isFinal: false };
}

/**
 * Whether a gap outlasts a change at the caret. A space that the user deletes stays deleted.
 *
 * @param {Gap} gap
 * @param {string} text Before the change.
 * @param {Change} change
 */
export function outlasts({ start }, text, change) {
  if (change.start < start) return false;
  return /\s/.test(text.slice(start, change.start)) || !/\s/.test(text.slice(start, change.end));
}

/**
 * The gap as the rule wants it now, and the changes that make it so, each to follow the last.
 *
 * @param {Gap} gap
 * @param {string} text
 * @param {number} caret
 * @returns {{gap: Gap, changes: Change[], caret: number}}
 */
export function settled(gap, text, caret) {
  const { start } = gap;
  if (gap.isFinal) return { gap, changes: [], caret };
  const shown = text.slice(start, caret);
  const typed = gap.space < 0 ? shown : shown.slice(0, gap.space) + shown.slice(gap.space + 1);
  const wanted = gap.pattern.exec(typed)?.[0].length ?? -1;
  const space = gap.kind === "hidden" && wanted === typed.length ? -1 : wanted;
  const joined = space < 0 ? typed : `${typed.slice(0, space)} ${typed.slice(space)}`;
  const isMerged = gap.kind === "shared" && /^\S*\s$/.test(joined);

  const end = start + joined.length;
  const changes = [];
  if (space !== gap.space && gap.space >= 0) changes.push(removeSpace(start + gap.space));
  if (space !== gap.space && space >= 0) changes.push(addSpace(start + space));
  if (isMerged !== gap.isMerged) changes.push(isMerged ? removeSpace(end) : addSpace(end));
  const isFinal = typed.length > REACH && !isMerged;
  return { gap: { ...gap, space, isMerged, isFinal }, changes, caret: end };
}

/**
 * The gap with a space of its own, as the next word needs it.
 *
 * @param {Gap} gap
 * @returns {Gap}
 */
export function opened(gap) {
  return { ...gap, kind: "own" };
}

/** @param {number} at */
export function addSpace(at) {
  return { start: at, end: at, text: " " };
}

/** @param {number} at */
function removeSpace(at) {
  return { start: at, end: at + 1, text: "" };
}

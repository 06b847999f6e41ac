import { changeBetween } from "../../field/change.js";

/**
 * Combine two tabs' edits of one text. Where they clash, both insertions are kept, a line apart.
 *
 *     mergeEdits("tea", "hot tea", "tea now") === "hot tea now"
 *
 * @param {string} base
 * @param {string} ours
 * @param {string} theirs
 */
export function mergeEdits(base, ours, theirs) {
  if (ours === base || ours === theirs) return theirs;
  const [first, second] = [theirs, ours]
    .map((text) => {
      const { start, wasEnd, isEnd } = changeBetween(base, text);
      return { start, end: wasEnd, inserted: text.slice(start, isEnd) };
    })
    .sort((a, b) => a.start - b.start);
  const between =
    base.slice(first.end, second.start) || (first.inserted && second.inserted ? "\n" : "");
  const rest = base.slice(Math.max(first.end, second.end));
  return base.slice(0, first.start) + first.inserted + between + second.inserted + rest;
}

/** Comparing places, and guessing the next one. */

/** @import { Offer, Place } from "./types.js" */

/** Picks that are asked about in advance. */
const LIKELY_PICKS = 2;
/** No word in progress is longer, so a higher count of typed characters would say no more. */
const MOST_TYPED = 100;

/**
 * A place with only what can affect its suggestions, so that equal places look alike.
 *
 * @param {Place} place
 * @param {number} reach How many characters before the caret matter.
 * @returns {Place}
 */
export function essential({ before, after, typed }, reach) {
  return {
    before: before.slice(-reach),
    after,
    typed: /^\S/.test(after) ? Math.min(typed, MOST_TYPED) : 0,
  };
}

/**
 * Where the next key is likely to lead: one letter further into each offer, past a space, or past
 * one of the best offers.
 *
 * @param {Place} place
 * @param {Offer[]} offers
 * @returns {Place[]}
 */
export function likelyNext({ before, after, typed }, offers) {
  const keys = new Set(offers.map(({ word, replaces }) => word[replaces.length] ?? " "));
  if (offers.some(({ replaces }) => replaces)) keys.add(" ");
  const letters = [...keys].map((key) => ({ before: before + key, after, typed: typed + 1 }));
  const picks = offers.slice(0, LIKELY_PICKS).map(({ replaces, insert, deleteAfter, gap }) => {
    const added = gap ? `${insert} ` : insert;
    return {
      before: before.slice(0, before.length - replaces.length) + added,
      after: after.slice(deleteAfter.length),
      typed: Math.max(typed - replaces.length, 0) + added.length,
    };
  });
  // Letters first: with the neural model, an answer after a finished word takes far longer.
  const endsWord = (/** @type {Place} */ place) => place.before.endsWith(" ");
  return [...letters.filter((place) => !endsWord(place)), ...picks, ...letters.filter(endsWord)];
}

/**
 * @param {Place | undefined} a
 * @param {Place | undefined} b
 */
export function isSamePlace(a, b) {
  return a?.before === b?.before && a?.after === b?.after && a?.typed === b?.typed;
}

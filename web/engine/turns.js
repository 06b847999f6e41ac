/** Requests take effect in the order in which they were made. What is slow waits out of turn. */

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Do some work once all that was queued before it has ended.
 *
 * @template T
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export function inTurn(work) {
  const result = last.then(work);
  last = result.catch(() => {});
  return result;
}

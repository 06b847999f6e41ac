/** Where the two content scripts meet. They share a global object, which the page cannot see. */

/** An element's id could stand in for a global that had a plain name. */
const KEY = Symbol.for("foreword");

/**
 * @type {{
 *   isWatching?: boolean,
 *   suggestIn?: (field: HTMLElement, typed: string, signal: AbortSignal) => void,
 *   letGo?: () => void,
 * }}
 */
export const shared = /** @type {any} */ (globalThis)[KEY] ??= {};

/** Which surface an element is. */

import { isProseField } from "../kinds.js";
import { RichTextSurface } from "./rich-text.js";
import { TextareaSurface } from "./textarea.js";

/**
 * @param {HTMLElement} element One that `canSuggestIn`.
 * @param {AbortSignal} signal
 * @returns {import("../types.js").Surface}
 */
export function surfaceFor(element, signal) {
  return isProseField(element)
    ? new TextareaSurface(element, signal)
    : new RichTextSurface(element, signal);
}

/** Which fields may have suggestions. */

// A "show password" button makes a password field a text input. Its autocomplete hint stays.
const SECRET_HINT = /password|one-time-code|\bcc-/i;

/**
 * @param {Element | null | undefined} element
 * @returns {element is HTMLTextAreaElement | HTMLInputElement}
 */
export function isProseField(element) {
  const { type } = /** @type {Partial<HTMLInputElement>} */ (element ?? {});
  const holdsText =
    element?.localName === "textarea" ||
    (element?.localName === "input" && (type === "text" || type === "search"));
  return holdsText && !SECRET_HINT.test(element.getAttribute("autocomplete") ?? "");
}

/**
 * Whether this is a field for prose, or the root of some rich text.
 *
 * @param {HTMLElement | null | undefined} element
 */
export function canSuggestIn(element) {
  if (!element?.matches) return false;
  // The attribute counts too, as an element that is not yet in a page is not yet editable.
  const isRich = element.isContentEditable || element.matches("[contenteditable]");
  return element.matches("input, textarea") ? isProseField(element) : isRich;
}

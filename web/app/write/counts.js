/** The counts under the sheet. */

import { StoredRecord } from "../../storage/record.js";
import { onLanguage, t } from "../../ui/translate.js";
import { describeLength } from "../texts/length.js";

// Counting reads the whole text, so it waits for a pause.
const PAUSE_MS = 250;

/**
 * @param {HTMLElement} element
 * @param {HTMLTextAreaElement} text
 */
export function countWords(element, text) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const show = () => (element.textContent = text.value ? describeLength(text.value) : "");
  for (const type of ["input", "replaced"]) {
    text.addEventListener(type, () => {
      clearTimeout(timer);
      timer = setTimeout(show, PAUSE_MS);
    });
  }
  onLanguage(show);
  show();
}

/**
 * Show a running count of the keystrokes saved on this device.
 *
 * @param {HTMLElement} element
 * @param {EventTarget} controller
 */
export function countKeystrokes(element, controller) {
  const record = new StoredRecord("keystrokes", { saved: 0 });
  let count = record.read().saved;

  function show() {
    element.textContent =
      count > 0 ? t("{count} keystroke saved|{count} keystrokes saved", { count }) : "";
  }

  controller.addEventListener("saved", (event) => {
    count = Math.max(0, count + /** @type {CustomEvent<number>} */ (event).detail);
    show();
    record.write({ saved: count });
  });
  record.watch(() => {
    count = record.read().saved;
    show();
  });
  onLanguage(show);
  show();
}

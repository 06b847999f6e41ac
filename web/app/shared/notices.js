/** The page's two ways to speak: a notice stays until dismissed, a toast soon goes. */

import { button, byId, make } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";

const TOAST_MS = 4000;

/** @type {Map<string, HTMLElement>} */
const notices = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;

/**
 * @param {string} subject Each is raised once, however often it recurs, until it is withdrawn.
 * @param {string} message
 * @param {{action?: HTMLButtonElement, onDismiss?: () => void}} options
 */
export function notify(subject, message, { action, onDismiss } = {}) {
  if (notices.has(subject)) return;
  const dismiss = button(t("Dismiss"), () => {
    notice.remove();
    document.querySelector("textarea")?.focus();
    onDismiss?.();
  });
  const notice = make("p", { className: "notice" }, make("span", {}, message));
  notice.append(action ?? "", dismiss);
  notices.set(subject, notice);
  byId("notices").append(notice);
}

/** @param {string} subject Of a notice that no longer holds. */
export function withdraw(subject) {
  notices.get(subject)?.remove();
  notices.delete(subject);
}

/**
 * @param {string} message
 * @param {HTMLButtonElement} [action] With one, the toast waits for the next edit instead.
 */
export function toast(message, action) {
  const element = byId("toast");
  const hide = () => element.replaceChildren();
  clearTimeout(toastTimer);
  // Keep off the line being written, which is at the bottom once the text has scrolled.
  element.classList.toggle("high", byId("text").scrollTop > 0);
  element.replaceChildren(message, action ?? "");
  if (!action) toastTimer = setTimeout(hide, TOAST_MS + 40 * message.length);
  // Its action would harm a text that has changed, or another that was opened.
  for (const type of action ? ["input", "replaced"] : []) {
    byId("text").addEventListener(type, () => action?.isConnected && hide(), { once: true });
  }
}

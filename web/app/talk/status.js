/** The line above the message. It never grows, so no key moves when it speaks. */

import { byId } from "../../ui/dom.js";
import { onLanguage } from "../../ui/translate.js";

/** What can hold for a while. Where several do, the first is shown. */
const SUBJECTS = /** @type {const} */ ([
  "asleep",
  "rest",
  "helper",
  "prompt",
  "storage",
  "engine",
  "sound",
  "paused",
]);

/** @type {Map<string, () => string>} */
const standing = new Map();
/** @type {string | Node} */
let passing = "";

/**
 * Say what has just happened, until the user does something else.
 *
 * @param {string | Node} news
 */
export function report(news) {
  passing = news;
  draw();
}

/**
 * @param {typeof SUBJECTS[number]} subject
 * @param {(() => string) | false} text False once it no longer holds.
 */
export function setCondition(subject, text) {
  if (text) standing.set(subject, text);
  else standing.delete(subject);
  draw();
}

function draw() {
  const line = byId("status");
  const subject = SUBJECTS.find((each) => standing.has(each)) ?? "";
  const shown = passing || (standing.get(subject)?.() ?? "");
  // A screen reader would say the same words again.
  if (shown !== line.textContent && shown !== line.firstChild) line.replaceChildren(shown);
}

onLanguage(draw);
// Before the key's own action, which may have news of its own.
addEventListener("choose", () => report(""), { capture: true });
addEventListener("input", ({ isTrusted }) => isTrusted && report(""));

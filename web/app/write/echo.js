/** Says suggestions, and the words and sentences just written, for those who ask for it. */

import { settings } from "../shared/settings.js";
import { speak } from "../shared/speech.js";

/** @import { Controller } from "../../field/controller.js" */
/** @import { ReadAloud } from "./read-aloud.js" */

const LONGEST_WORD = 60;
const LONGEST_SENTENCE = 600;
const SENTENCES = new Intl.Segmenter(undefined, { granularity: "sentence" });
const NOT_WRITING = /^delete|^history|Paste|Drop/;
/** A pointer that only passes over a suggestion does not ask for it. */
const HOVER_MS = 200;
/** A word and the marks that end it. An apostrophe or a hyphen may be inside a word. */
const LAST_WORD = /([\p{L}\p{N}][\p{L}\p{N}\p{M}'’-]*)([^\p{L}\p{N}\p{M}'’-][^\p{L}\p{N}]*)$/u;

/**
 * @param {HTMLTextAreaElement} text
 * @param {Controller} controller
 * @param {ReadAloud} reader Is never interrupted.
 */
export function setUpEcho(text, controller, reader) {
  /** @param {string | undefined} words */
  const say = (words) => words && reader.state !== "reading" && speak(words);
  saySuggestions(controller, say);
  sayWriting(text, say);
}

/**
 * @param {Controller} controller
 * @param {(words: string | undefined) => void} say
 */
function saySuggestions(controller, say) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {Element | undefined} */
  let hovered;
  controller.addEventListener("highlight", () => {
    if (settings.current.speakSuggestions) say(controller.choices[controller.highlighted]?.word);
  });
  // Not "pointerover", which also comes when the words change under a pointer at rest.
  addEventListener("pointermove", (event) => {
    if (!settings.current.speakSuggestions || event.pointerType === "touch") return;
    const [target] = /** @type {Element[]} */ (event.composedPath());
    const slot = target.closest?.("[data-suggestion], [data-phrase]") ?? undefined;
    if (slot === hovered) return;
    hovered = slot;
    clearTimeout(timer);
    if (slot) timer = setTimeout(() => say(slot.textContent), HOVER_MS);
  });
}

/**
 * @param {HTMLTextAreaElement} text
 * @param {(words: string | undefined) => void} say
 */
function sayWriting(text, say) {
  /** What stood finished at the caret after the last edit. More marks must not repeat it. */
  let last = { end: -1, endsSentence: false };
  text.addEventListener("input", (event) => {
    const { echoWords, echoSentences } = settings.current;
    if (!echoWords && !echoSentences) return;
    const was = last;
    const now = (last = finishedAtCaret(text));
    if (NOT_WRITING.test(/** @type {InputEvent} */ (event).inputType)) return;
    const isNew = now.end !== was.end;
    if (echoSentences && now.endsSentence && (isNew || !was.endsSentence)) {
      say(sentenceAt(text, now.end));
    } else if (echoWords && isNew) say(now.word);
  });
}

/** @param {HTMLTextAreaElement} text */
function finishedAtCaret({ value, selectionEnd: caret }) {
  const before = value.slice(Math.max(0, caret - LONGEST_WORD), caret);
  const [, word = "", marks = ""] = LAST_WORD.exec(before) ?? [];
  // The stop in "3." may be the middle of a number, until a space follows it.
  const endsSentence = /[.!?…\n]/.test(marks) && !/\d\.$/.test(before);
  return { word, end: word ? caret - marks.length : -1, endsSentence };
}

/**
 * @param {HTMLTextAreaElement} text
 * @param {number} end Of its last word.
 */
function sentenceAt({ value, selectionEnd: caret }, end) {
  const start = Math.max(0, end - LONGEST_SENTENCE);
  const sentences = SENTENCES.segment(value.slice(start, caret));
  return sentences.containing(end - start - 1)?.segment.trim();
}

/** The suggested words and the phrase, as one row of keys that keep their places. */

import { announceRedraw, makeKey, makeRow, nameOf, setFace } from "../../access/keys.js";
import { SUGGESTIONS } from "../../access/layouts.js";
import { quoted } from "../../ui/dom.js";
import { onLanguage, t } from "../../ui/translate.js";
import { language } from "./alphabets.js";
import { message } from "./message.js";
import { report } from "./status.js";

const { controller } = message;

const words = Array.from({ length: SUGGESTIONS }, () => {
  const key = makeKey("", () => controller.pick(key.dataset.suggestion ?? ""));
  return key;
});
// Last, so that it costs a scan step only to those who want it.
const phrase = makeKey("", () => controller.pickPhrase(), { className: "phrase" });

export const suggestions = makeRow([...words, phrase], t("Suggestions"));
suggestions.id = "suggestions";

function draw() {
  const changes = words.map((key, at) => fill(key, "suggestion", controller.offers[at]?.word));
  const hadPhrase = !phrase.disabled;
  // A phrase comes a moment after the words. It only adds a step, so scanning need not start again.
  changes.push(fill(phrase, "phrase", controller.phrase?.word) && hadPhrase);
  suggestions.ariaBusy = String(controller.isBehind);
  if (changes.includes(true)) announceRedraw(suggestions);
}

/**
 * @param {HTMLButtonElement} key
 * @param {"suggestion" | "phrase"} kind
 * @param {string | undefined} text
 * @returns {boolean} Whether the key changed.
 */
function fill(key, kind, text) {
  if (key.dataset[kind] === text && key.disabled === !text) return false;
  if (text) key.dataset[kind] = text;
  else delete key.dataset[kind];
  key.disabled = !text;
  key.ariaHidden = String(!text);
  setFace(key, quoted(text ?? "", language()));
  return true;
}

// Someone who came here with Tab goes on typing.
suggestions.addEventListener("choose", () => message.field.focus());
controller.addEventListener("offers", draw);
// A hardware keyboard moves through the offers with its arrow keys.
controller.addEventListener("highlight", () => {
  const offered = [...words, phrase].filter((key) => !key.disabled);
  const highlighted = offered[controller.highlighted];
  for (const key of [...words, phrase]) key.classList.toggle("primary", key === highlighted);
  if (highlighted) report(quoted(nameOf(highlighted), language()));
});
controller.addEventListener("stale", () => (suggestions.ariaBusy = "true"));
onLanguage(() => (suggestions.ariaLabel = t("Suggestions")));
draw();

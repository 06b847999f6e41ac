/** Markup that is written in English, and follows the language of the interface. */

import { onLanguage, t } from "./translate.js";

const SPOKEN_ATTRIBUTES = ["alt", "aria-label", "placeholder", "title"];

/** @type {Map<Node, string>} Each text node or attribute, with its English. */
const english = new Map();

/**
 * Translate the texts and labels under `root`, now and after each change of language. Call it
 * once, before any of the user's words are in there. Text under translate="no" is left alone.
 *
 * @param {Element | DocumentFragment} root
 */
export function translateMarkup(root) {
  for (const element of [root, ...root.querySelectorAll("*")]) {
    const nodes = [...element.childNodes].filter((node) => node instanceof Text);
    const isElement = element instanceof Element;
    if (!isElement || !element.closest("[translate=no]")) nodes.forEach(follow);
    if (!isElement) continue;
    for (const name of SPOKEN_ATTRIBUTES) follow(element.getAttributeNode(name));
  }
}

/**
 * Elements from a fixed piece of HTML, translated. Never put a value into `html`.
 *
 * @param {string} html
 */
export function markup(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const fragment = document.importNode(template.content, true);
  translateMarkup(fragment);
  return fragment;
}

/**
 * Like `t`, for a sentence with elements in its gaps.
 *
 *     line.append(...rich("Forgot {word}.", { word: quoted(word) }))
 *
 * @param {string} text
 * @param {Record<string, Node | string | number>} values
 */
export function rich(text, values) {
  const counts = Object.entries(values).filter(([, value]) => typeof value === "number");
  return t(text, /** @type {Record<string, number>} */ (Object.fromEntries(counts)))
    .split(/\{(\w+)\}/)
    .map((piece, place) => (place % 2 ? /** @type {Node | string} */ (values[piece]) : piece));
}

/** @param {Node | null} node */
function follow(node) {
  if (!node?.nodeValue?.trim() || english.has(node)) return;
  english.set(node, node.nodeValue);
  translateNode(node.nodeValue, node);
}

/**
 * @param {string} text
 * @param {Node} node
 */
function translateNode(text, node) {
  node.nodeValue = text.replace(/\S(.*\S)?/s, (words) => t(words.replace(/[ \n]+/g, " ")));
}

onLanguage(() => english.forEach(translateNode));

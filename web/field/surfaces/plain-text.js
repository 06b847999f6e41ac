/**
 * Rich text read as plain text, with the way back from a place in it to the DOM.
 *
 *     <p>Ask <a href="…">Ann</a></p><p><b>to</b>day</p>     "Ask ￼￼￼\ntoday"
 *
 * A block is a line. A link, a mention or a picture is blanked out, so that no word runs into it.
 */

import { WITHHELD } from "../../engine/withheld.js";

/** @typedef {[node: Node, offset: number]} Point */

const BLOCKS = new Set(
  "address article blockquote dd div dt figcaption h1 h2 h3 h4 h5 h6 hr li p pre section td th".split(
    " ",
  ),
);
const OBJECTS = "[contenteditable=false], img, svg, video, input, select, textarea";
/** Editors keep the caret in an empty run of text with these. */
const FILLER = /[\u200b\ufeff]/g;
const UNSEEN = "script, style, template, [hidden]";
/** Text that can be edited, but that a pick must leave alone. */
export const PROTECTED = "a[href], .mention, [data-mention], [data-type=mention]";

export class PlainText {
  text = "";
  /** @type {Map<Node, {start: number, end: number}>} */
  #spans = new Map();
  /** @type {Text[]} In order. */
  #textNodes = [];
  #keepsWhiteSpace;
  #hasLine = false;
  /** A line has ended. Its break is written only if another follows. */
  #isLineDone = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#keepsWhiteSpace = /pre(?!-line)|break-spaces/.test(getComputedStyle(root).whiteSpace);
    this.#readElement(root, false);
  }

  /** @param {Point} point */
  offsetOf([node, offset]) {
    const span = this.#spans.get(node);
    if (!span) return undefined;
    const found = isText(node)
      ? span.start + node.data.slice(0, offset).replace(FILLER, "").length
      : (this.#spans.get(node.childNodes[offset])?.start ?? span.end);
    return Math.min(found, span.end, this.text.length);
  }

  /**
   * Between two runs of text, the earlier is chosen, whose formatting new letters should take.
   *
   * @param {number} offset
   * @param {{later?: boolean}} preference
   * @returns {Point | undefined} Undefined where there is no text, as in an empty paragraph.
   */
  pointAt(offset, { later = false } = {}) {
    const holds = (/** @type {Text} */ node) => {
      const span = this.#spans.get(node);
      return span && span.start <= offset && offset <= span.end;
    };
    const node = later ? this.#textNodes.findLast(holds) : this.#textNodes.find(holds);
    if (!node) return undefined;
    let within = offset - (this.#spans.get(node)?.start ?? 0);
    for (const { index } of node.data.matchAll(FILLER)) within += Number(index < within);
    return [node, within];
  }

  /**
   * @param {Element} element
   * @param {boolean} isProtected
   */
  #readElement(element, isProtected) {
    const isBlock = BLOCKS.has(element.localName);
    if (isBlock) this.#isLineDone = this.#hasLine;
    const start = this.#next();
    for (const child of element.childNodes) {
      const from = this.#next();
      if (isText(child)) this.#readText(child, isProtected);
      else if (isElement(child)) this.#readChild(child, isProtected);
      if (!this.#spans.has(child)) this.#spans.set(child, { start: from, end: from });
    }
    this.#spans.set(element, { start, end: Math.max(start, this.text.length) });
    if (isBlock) this.#isLineDone = this.#hasLine;
  }

  /**
   * @param {Element} element
   * @param {boolean} isProtected
   */
  #readChild(element, isProtected) {
    if (element.localName === "br") {
      this.#write("");
      this.#isLineDone = true;
    } else if (element.matches(OBJECTS)) {
      // Editors draw list bullets and handles with empty elements.
      if (element.localName !== "span" || element.hasChildNodes()) this.#write(WITHHELD);
    } else if (!element.matches(UNSEEN)) {
      this.#readElement(element, isProtected || element.matches(PROTECTED));
    }
  }

  /**
   * @param {Text} node
   * @param {boolean} isProtected
   */
  #readText(node, isProtected) {
    const isIndent = !this.#keepsWhiteSpace && /^[ \t]*\n[ \t\n]*$/.test(node.data);
    if (isIndent && (this.#isLineDone || !this.#hasLine || !node.nextSibling)) return;
    // Where white space collapses, the browser keeps a typed space by making it a no-break one.
    const letters = node.data.replace(FILLER, "");
    const text = this.#keepsWhiteSpace ? letters : letters.replace(/[\n\t\xa0]/g, " ");
    const start = this.#next();
    this.#write(isProtected ? WITHHELD.repeat(text.length) : text);
    this.#spans.set(node, { start, end: this.text.length });
    if (!isProtected) this.#textNodes.push(node);
  }

  /** Where the next character will stand. */
  #next() {
    return this.text.length + Number(this.#isLineDone);
  }

  /** @param {string} text */
  #write(text) {
    this.text += this.#isLineDone ? `\n${text}` : text;
    this.#isLineDone = false;
    this.#hasLine = true;
  }
}

/**
 * @param {Node} node
 * @returns {node is Text}
 */
function isText(node) {
  return node.nodeType === Node.TEXT_NODE;
}

/**
 * @param {Node} node
 * @returns {node is Element}
 */
function isElement(node) {
  return node.nodeType === Node.ELEMENT_NODE;
}

/**
 * The element that is `node`, or holds it.
 *
 * @param {Node} node
 */
export function elementOf(node) {
  return isElement(node) ? node : node.parentElement;
}

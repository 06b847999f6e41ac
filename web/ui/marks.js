/**
 * Marks under a textarea's letters. They are drawn on an unseen copy of the text that lies behind
 * it, so the text and its selection are never touched. The stylesheet gives `.marks` the same box
 * and type as the textarea.
 */

import { make } from "./dom.js";

/** @typedef {{start: number, end: number}} Mark */
/** @typedef {{text: string, marks: Mark[]}} Line */

export class MarkLayer {
  #field;
  #layer;
  #copy = make("div");
  /** @type {Line[]} Those that are drawn. */
  #lines = [];

  /**
   * @param {HTMLTextAreaElement} field
   * @param {string} name The layer's class, by which its marks are styled.
   */
  constructor(field, name) {
    this.#field = field;
    this.#layer = make("div", { className: `marks ${name}`, ariaHidden: "true", translate: false });
    this.#layer.append(this.#copy);
    field.before(this.#layer);
    field.addEventListener("scroll", () => this.#align());
  }

  /** @param {Mark[]} marks In the order of the text, not overlapping. Show them after each edit. */
  show(marks) {
    const { value, lang, dir } = this.#field;
    const [was, is] = [this.#lines, linesOf(value, marks)];
    // Each line is a block of its own, so that in a long text only those that changed are laid out.
    const shorter = Math.min(was.length, is.length);
    let [head, tail] = [0, 0];
    while (head < shorter && isSame(was[head], is[head])) head += 1;
    while (head + tail < shorter && isSame(was.at(-1 - tail), is.at(-1 - tail))) tail += 1;
    const blocks = [...this.#copy.children];
    const fresh = new DocumentFragment();
    for (const line of is.slice(head, is.length - tail)) fresh.append(blockOf(line));
    for (const stale of blocks.slice(head, was.length - tail)) stale.remove();
    this.#copy.insertBefore(fresh, blocks[was.length - tail] ?? null);
    this.#lines = is;
    if (this.#layer.lang !== lang) this.#layer.lang = lang;
    if (this.#layer.dir !== dir) this.#layer.dir = dir;
    this.#align();
  }

  /** @param {number} index Of a mark that is showing. */
  boxOf(index) {
    return this.#layer.querySelectorAll("mark")[index].getBoundingClientRect();
  }

  #align() {
    if (this.#lines.length > 0) this.#copy.style.translate = `0 ${-this.#field.scrollTop}px`;
  }
}

/**
 * The lines as far as the last mark's, each with its own marks. What follows moves no mark.
 *
 * @param {string} text
 * @param {Mark[]} marks
 */
function linesOf(text, marks) {
  /** @type {Line[]} */
  const lines = [];
  for (let from = 0, next = 0; next < marks.length && from <= text.length; ) {
    const to = text.indexOf("\n", from) + 1 || text.length + 1;
    const own = [];
    for (; marks[next]?.start < to; next += 1) {
      own.push({ ...marks[next], start: marks[next].start - from, end: marks[next].end - from });
    }
    lines.push({ text: text.slice(from, to), marks: own });
    from = to;
  }
  return lines;
}

/**
 * @param {Line | undefined} a
 * @param {Line | undefined} b
 */
function isSame(a, b) {
  return a?.text === b?.text && JSON.stringify(a?.marks) === JSON.stringify(b?.marks);
}

/** @param {Line} line */
function blockOf({ text, marks }) {
  const block = make("div");
  let done = 0;
  for (const { start, end } of marks) {
    block.append(text.slice(done, start), make("mark", {}, text.slice(start, end)));
    done = end;
  }
  block.append(text.slice(done));
  return block;
}

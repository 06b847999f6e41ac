/** A textarea does not say where its letters are, so they are measured in a copy of it. */

const LAYOUT = `
  direction font-family font-size font-stretch font-style font-weight font-kerning font-variant
  font-feature-settings font-variation-settings letter-spacing line-height tab-size text-align
  text-indent text-rendering text-transform word-break word-spacing overflow-wrap white-space
  padding-top padding-right padding-bottom padding-left
`
  .trim()
  .split(/\s+/);

/**
 * Make `copy` wrap its text as `field` does.
 *
 * @param {HTMLTextAreaElement | HTMLInputElement} field
 * @param {HTMLElement} copy
 */
function copyLayout(field, copy) {
  const style = getComputedStyle(field);
  for (const name of LAYOUT) copy.style.setProperty(name, style.getPropertyValue(name));
  copy.style.boxSizing = "border-box";
  // `clientWidth` is rounded, and half a pixel can move a word to another line.
  const exact = field.getBoundingClientRect().width - field.offsetWidth;
  copy.style.width = `${field.clientWidth + (Math.abs(exact) < 1 ? exact : 0)}px`;
  if (field.localName === "input") copy.style.whiteSpace = "pre";
}

/** An unseen copy of a field. It is kept while the field has the focus, as a long one is dear. */
export class Mirror {
  #field;
  #root;
  /** Apart from the caret's paragraph, so that they are laid out only when they change. */
  #earlier;
  #paragraph;
  #earlierText = "";

  /**
   * @param {HTMLTextAreaElement | HTMLInputElement} field
   * @param {AbortSignal} signal
   */
  constructor(field, signal) {
    const create = (/** @type {string} */ style) => {
      const element = field.ownerDocument.createElement("foreword-mirror");
      element.style.cssText = style;
      return element;
    };
    this.#field = field;
    this.#root = create("all: initial; position: fixed; top: 0; left: 0; visibility: hidden");
    this.#earlier = create("all: unset; display: block");
    this.#paragraph = create("all: unset; display: block");
    this.#root.append(this.#earlier, this.#paragraph);
    field.addEventListener("blur", () => this.#root.remove(), { signal });
    signal.addEventListener("abort", () => this.#root.remove());
  }

  /** Where the caret is in the viewport. */
  caretBox() {
    const field = this.#field;
    const { value, ownerDocument: page } = field;
    const caret = field.selectionEnd ?? 0;
    const start = caret && value.lastIndexOf("\n", caret - 1) + 1;
    const earlierText = value.slice(0, start);
    if (earlierText !== this.#earlierText) this.#earlier.textContent = earlierText;
    this.#earlierText = earlierText;
    // The rest of the word decides which line it falls on.
    const rest = /^\S*/.exec(value.slice(caret, caret + 100))?.[0] || "\u200b";
    this.#paragraph.textContent = value.slice(start, caret) + rest;
    copyLayout(field, this.#root);
    if (!this.#root.isConnected) page.documentElement.append(this.#root);

    const range = page.createRange();
    range.setStart(/** @type {Text} */ (this.#paragraph.firstChild), caret - start);
    range.collapse(true);
    const copy = this.#root.getBoundingClientRect();
    const letter = [...range.getClientRects()].at(-1) ?? copy;
    const box = field.getBoundingClientRect();
    // An input centres its one line.
    const centring = field.localName === "input" ? (field.clientHeight - copy.height) / 2 : 0;
    return new DOMRect(
      box.x + field.clientLeft - field.scrollLeft + letter.x - copy.x,
      box.y + field.clientTop - field.scrollTop + letter.y - copy.y + centring,
      0,
      letter.height,
    );
  }
}

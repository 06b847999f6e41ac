/** Finding and making elements. Text only ever enters the page as text nodes. */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  return within(document, `#${id}`, type);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} [type]
 * @returns {T}
 */
export function within(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new TypeError(`There is no ${selector}.`);
  return /** @type {T} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "autocomplete">> & {autocomplete?: "off"}} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Partial<HTMLButtonElement>} properties
 */
export function button(label, onclick, properties = {}) {
  return make("button", { type: "button", onclick, ...properties }, label);
}

/**
 * Words from the user or a model. They keep their own direction, and no browser sends them off
 * to be translated.
 *
 * @param {string} text
 * @param {string} language
 */
export function quoted(text, language = "") {
  return make("bdi", { translate: false, ...(language && { lang: language }) }, text);
}

/**
 * Add a stylesheet to the page, and wait for it.
 *
 * @param {URL} url
 */
export function loadStyles({ href }) {
  return new Promise((onload, onerror) => {
    document.head.append(make("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Elements in a page that is someone else's, and may be another frame's. */

/**
 * @param {Document} page
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function create(page, tag, attributes = {}) {
  const element = page.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * Set attributes on a host's element until `signal` aborts. Those that it already has are its own
 * business, and stay as they are.
 *
 * @param {Element} element
 * @param {Record<string, string>} attributes
 * @param {AbortSignal} signal
 */
export function lendAttributes(element, attributes, signal) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.hasAttribute(name)) continue;
    element.setAttribute(name, value);
    signal.addEventListener("abort", () => element.removeAttribute(name));
  }
}

/** @param {Element} element */
export function shadowRootOf(element) {
  const tree = element.getRootNode();
  // `instanceof` would not know another frame's.
  const isShadow = tree.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
  return isShadow ? /** @type {ShadowRoot} */ (tree) : undefined;
}

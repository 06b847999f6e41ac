/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function draw(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** The width at which a drawing's units are about pixels, so its text is legible on a phone. */
export function drawingWidth() {
  return Math.min(Math.max(innerWidth - 40, 300), 620);
}

/** Brings in the bar's style sheet by a link, which a strict content security policy allows. */

import { shadowRootOf } from "../elements.js";

/** @type {WeakMap<Element, number>} For each link added here, how many bars need it. */
const users = new WeakMap();

/**
 * @param {Element} element Tells the document or shadow root that needs the sheet.
 * @param {string} address Or "" for the sheet in this site.
 * @param {AbortSignal} signal
 */
export function linkStyles(element, address, signal) {
  const sheet = address || new URL("../bar.css", import.meta.url).href;
  const page = element.ownerDocument;
  const parent = shadowRootOf(element) ?? page.head;
  const found = [...parent.querySelectorAll("link")].find(({ href }) => href === sheet);
  if (found && !users.has(found)) return;

  const link =
    found ?? Object.assign(page.createElement("link"), { rel: "stylesheet", href: sheet });
  if (!found) parent.append(link);
  users.set(link, (users.get(link) ?? 0) + 1);
  signal.addEventListener("abort", () => {
    users.set(link, (users.get(link) ?? 1) - 1);
    if (users.get(link) === 0) link.remove();
  });
}

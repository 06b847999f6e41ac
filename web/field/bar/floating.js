/** Floats the bar over the host's layout, and keeps it by its field or its caret. */

import { ByField } from "./by-field.js";
import { shadowRootOf } from "../elements.js";

/** @import { Controller } from "../controller.js" */
/** @import { Surface } from "../types.js" */

/** All that lies outside a modal dialog is inert, and a press outside a popover closes it. */
const LAYERS = "dialog, [role=dialog], [popover]";

export class Floating {
  #bar;
  #shell;
  #surface;
  #controller;
  #byField;
  #isShown = false;
  #sizes = new ResizeObserver(() => this.#place({ afresh: true }));

  /**
   * @param {{bar: HTMLElement, shell?: HTMLElement, surface: Surface, controller: Controller}} parts
   *   A `shell` is the host of a shadow root that holds the bar.
   * @param {AbortSignal} signal
   */
  constructor({ bar, shell = bar, surface, controller }, signal) {
    const { element } = surface;
    const page = element.ownerDocument;
    const place = () => this.#place();
    this.#bar = bar;
    this.#shell = shell;
    this.#surface = surface;
    this.#controller = controller;
    this.#byField = new ByField(element, bar);
    page.addEventListener("scroll", place, { signal, capture: true, passive: true });
    element.addEventListener("scroll", place, { signal, passive: true });
    for (const type of ["resize", "scroll"]) {
      page.defaultView?.visualViewport?.addEventListener(type, place, { signal });
    }
  }

  /** The field may be attached before it is in the page, or be moved, so this is done each time. */
  mount() {
    const parent = layerFor(this.#surface.element);
    if (this.#shell.parentNode !== parent) parent.append(this.#shell);
  }

  show() {
    this.#isShown = true;
    this.mount();
    this.#bar.togglePopover(true);
    this.#sizes.observe(this.#surface.element);
    this.#sizes.observe(this.#bar);
  }

  hide() {
    if (this.#isShown && this.#bar.isConnected) this.#bar.togglePopover(false);
    this.#isShown = false;
    this.#sizes.disconnect();
  }

  /** The text or the offers have changed. */
  follow() {
    if (!this.#isShown) return;
    if (this.#controller.options.display === "bar") requestAnimationFrame(() => this.#place());
    else this.#place();
  }

  async #place({ afresh = false } = {}) {
    if (!this.#isShown) return;
    if (this.#controller.options.display === "bar") return this.#byField.place(afresh);
    const { placeAtCaret } = await import("./at-caret.js");
    if (this.#isShown) await placeAtCaret(this.#bar, this.#surface, this.#controller);
  }
}

/**
 * Where in the DOM something must be to float over a field, and be pressed.
 *
 * @param {HTMLElement} field
 */
function layerFor(field) {
  const { body, documentElement } = field.ownerDocument;
  // An editor may be a whole frame, and the bar must not become part of its text.
  const page = body.isContentEditable ? documentElement : body;
  return field.parentElement?.closest(LAYERS) ?? shadowRootOf(field) ?? page;
}

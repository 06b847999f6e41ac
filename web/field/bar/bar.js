/**
 * Draws a controller's offers: in a container, floating by the field, or at the caret.
 *
 * It is made of tags that no host styles, in the host's own DOM, because ARIA references from the
 * field cannot reach into a shadow root. Focus stays in the field throughout.
 */

import { errorText, t } from "../../ui/translate.js";
import { Announcer } from "./announcer.js";
import { create, lendAttributes } from "../elements.js";
import { Floating } from "./floating.js";
import { watchPresses } from "./presses.js";
import { Slots } from "./slots.js";
import { linkStyles } from "./styles.js";

/** @import { Controller } from "../controller.js" */
/** @import { Keys } from "../keys.js" */
/** @import { Engine, Surface } from "../types.js" */

/** @typedef {{surface: Surface, controller: Controller, keys: Keys, engine: Engine}} Parts */

export class Bar {
  #parts;
  #root;
  #slots;
  #message;
  #status;
  #announcer = new Announcer((text) => {
    if (this.#status.textContent !== text) this.#status.textContent = text;
  });
  #floating;
  #presses;
  #isOpen = false;

  /**
   * @param {Parts} parts
   * @param {AbortSignal} signal Removes the bar, and all that it added to the field.
   */
  constructor(parts, signal) {
    const { surface, controller, engine } = parts;
    const { element } = surface;
    const page = element.ownerDocument;
    this.#parts = parts;
    this.#root = create(page, "foreword-bar", { role: "region" });
    this.#slots = new Slots(page);
    this.#message = create(page, "foreword-message", { hidden: "" });
    this.#status = create(page, "foreword-status", { role: "status", translate: "no" });
    this.#root.append(this.#slots.element, this.#message, this.#status);
    this.#floating = new Floating({ bar: this.#root, surface, controller }, signal);
    this.#presses = watchPresses(this.#root, signal, {
      onPick: (word) => this.#pick(word),
      onRelease: () => controller.isBehind || this.#show(),
    });
    linkStyles(controller.options.container ?? element, controller.options.sheet, signal);
    const list = this.#slots.element;
    lendAttributes(element, { "aria-autocomplete": "list", "aria-controls": list.id }, signal);

    /** @type {Record<string, (detail: any) => void>} */
    const reactions = {
      options: () => this.#configure(),
      stale: () => this.#markStale(),
      offers: () => this.#show(),
      highlight: () => this.#highlight(),
      pick: ({ word }) => this.#announcer.say(word),
      failure: (error) => this.#showFailure(errorText(error)),
    };
    for (const [type, react] of Object.entries(reactions)) {
      const listener = (/** @type {Event} */ event) => react(Reflect.get(event, "detail"));
      controller.addEventListener(type, listener, { signal });
    }
    element.addEventListener("keyup", () => this.#markTab(), { signal });
    engine.listen(() => this.#showEngine(), signal);
    signal.addEventListener("abort", () => {
      this.close();
      this.#root.remove();
    });
    this.#configure();
    this.#showEngine();
  }

  /** Whether it stands in a container, where it shows even while the field has no focus. */
  get isDocked() {
    const { container, display } = this.#parts.controller.options;
    return container !== null && display === "bar";
  }

  open() {
    this.#isOpen = true;
    this.#showEngine();
    if (!this.isDocked) this.#floating.show();
  }

  close() {
    this.#isOpen = false;
    this.#announcer.hush();
    this.#parts.surface.element.removeAttribute("aria-activedescendant");
    this.#floating.hide();
    if (!this.isDocked) this.#slots.fill([]);
  }

  #configure() {
    const { options } = this.#parts.controller;
    this.#slots.configure(options);
    this.#root.ariaLabel = t("Word prediction");
    if (this.#root.dataset.display === options.display) return;
    this.#floating.hide();
    this.#root.removeAttribute("style");
    this.#root.dataset.display = options.display;
    this.#root.popover = this.isDocked ? null : "manual";
    if (this.isDocked) options.container?.append(this.#root);
    else if (this.#isOpen) this.#floating.show();
    else this.#floating.mount();
  }

  /** @param {string} word */
  #pick(word) {
    const { surface, controller } = this.#parts;
    surface.element.focus({ preventScroll: true });
    controller.pick(word);
  }

  /** The words stay where they are, but others are on their way. */
  #markStale() {
    this.#slots.element.ariaBusy = "true";
    this.#announcer.hush();
  }

  #show() {
    if (this.#presses.isPressed()) return; // The word under a pointer waits for it to lift.
    const { offers, phrase, choices } = this.#parts.controller;
    if (!this.#message.hidden && this.#parts.engine.model) this.#message.hidden = true;
    if (this.#isOpen || this.isDocked) this.#slots.fill(offers, phrase);
    this.#markTab();
    this.#floating.follow();
    this.#slots.element.ariaBusy = this.#parts.engine.model ? "false" : null;
    if (this.#isOpen) this.#announcer.offer(choices.map(({ word }) => word));
  }

  /** The first suggestion stands out only while Tab would pick it. */
  #markTab() {
    const { keys, controller } = this.#parts;
    this.#slots.element.toggleAttribute("data-tab", keys.tabPicks && controller.highlighted < 0);
  }

  #highlight() {
    const { surface, controller } = this.#parts;
    const slot = this.#slots.highlight(controller.highlighted);
    if (slot) surface.element.setAttribute("aria-activedescendant", slot.id);
    else surface.element.removeAttribute("aria-activedescendant");
    this.#announcer.hush();
    this.#markTab();
    this.#floating.follow();
  }

  #showEngine() {
    const { failure, model, started, progress } = this.#parts.engine;
    const list = this.#slots.element;
    if (failure) this.#showFailure(failure);
    else if (model) Object.assign(list, { lang: model.language, dir: model.direction });
    else if (started) this.#showLoading(Math.floor(progress * 100));
  }

  /** @param {number} percent */
  #showLoading(percent) {
    const text = percent < 100 ? t("Loading suggestions… {percent}%", { percent }) : t("Starting…");
    this.#showMessage(text, "progressbar");
    this.#message.ariaLabel = t("Loading suggestions");
    this.#message.ariaValueNow = `${percent}`;
    this.#message.style.setProperty("--foreword-progress", `${percent}%`);
  }

  /** @param {string} reason */
  #showFailure(reason) {
    this.#message.ariaLabel = this.#message.ariaValueNow = null;
    this.#showMessage(t("No suggestions. {reason}", { reason }), "alert");
  }

  /**
   * @param {string} text
   * @param {string} role
   */
  #showMessage(text, role) {
    this.#message.role = role;
    if (this.#message.textContent !== text) this.#message.textContent = text;
    this.#message.hidden = false;
  }
}

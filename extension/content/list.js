/**
 * The suggestions, drawn so that the page cannot read them. A closed shadow root is not enough:
 *
 * - Every element is a plain div. The page could define a custom one, and be handed the root.
 * - The words are drawn by CSS. `window.find` and the selection would reach text nodes.
 * - No style is inherited, and only generic fonts are named. A font of the page's own could report
 *   the letters that it was asked for.
 * - The size depends only on the settings, because the page can tell what lies at any point.
 */

import { Announcer } from "../../web/field/bar/announcer.js";
import { Floating } from "../../web/field/bar/floating.js";
import { watchPresses } from "../../web/field/bar/presses.js";
import { create } from "../../web/field/elements.js";
import { t } from "../../web/ui/translate.js";
import styles from "./list.css" with { type: "text" };

/** @import { Parts } from "../../web/field/bar/bar.js" */
/** @import { Offer } from "../../web/field/types.js" */
/** @import { GuardedSurface } from "./guard.js" */

export class SealedList {
  #parts;
  #box = create(document, "div", { id: "box", popover: "manual", role: "listbox" });
  /** Holds the phrase, or else a hint. */
  #foot = create(document, "div", { id: "foot", "data-key": "F4" });
  /** @type {HTMLElement[]} */
  #slots = [];
  #floating;
  #presses;
  #announcer = new Announcer((text) => {
    Reflect.get(this.#box, "ariaNotify")?.call(this.#box, text);
  });
  #isShown = false;
  #isDismissed = false;

  /**
   * @param {Parts & {surface: GuardedSurface}} parts
   * @param {AbortSignal} signal Removes the list.
   */
  constructor(parts, signal) {
    const { surface, controller, engine } = (this.#parts = parts);
    const { element } = surface;
    const shell = create(document, "div");
    const sheet = Object.assign(create(document, "style"), { textContent: styles });
    shell.attachShadow({ mode: "closed" }).append(sheet, this.#box);

    this.#floating = new Floating({ bar: this.#box, shell, surface, controller }, signal);
    this.#presses = watchPresses(this.#box, signal, {
      onPick: (word) => controller.pick(word),
      onRelease: () => controller.isBehind || this.#draw(),
    });

    /** @type {Record<string, () => void>} */
    const reactions = {
      options: () => this.#configure(),
      stale: () => this.#markStale(),
      offers: () => this.#draw(),
      highlight: () => this.#highlight(),
    };
    for (const [type, react] of Object.entries(reactions)) {
      controller.addEventListener(type, react, { signal });
    }
    // No key may pick a word that is not on show.
    element.addEventListener("blur", () => surface.isEditing || controller.dismiss(), { signal });
    addEventListener("keydown", (event) => this.#noteKey(event), { signal, capture: true });
    engine.listen(({ kind }) => kind === "failed" && this.#draw(), signal);
    // A field that is removed or hidden gets no "blur".
    const sizes = new ResizeObserver(() => element.checkVisibility() || this.#hide());
    sizes.observe(element);
    signal.addEventListener("abort", () => {
      this.#hide();
      sizes.disconnect();
      shell.remove();
    });
    this.#configure();
  }

  #configure() {
    const { count, display, numberKeys } = this.#parts.controller.options;
    this.#hide();
    this.#slots = Array.from({ length: count }, (_, index) =>
      create(document, "div", numberKeys ? { "data-key": `${(index + 1) % 10}` } : {}),
    );
    this.#box.replaceChildren(...this.#slots, this.#foot);
    this.#box.removeAttribute("style");
    this.#box.dataset.display = display;
    this.#box.ariaLabel = t("Suggestions");
  }

  #markStale() {
    this.#isDismissed = false;
    this.#box.ariaBusy = "true";
    this.#announcer.hush();
  }

  /** @param {KeyboardEvent} event */
  #noteKey({ key, isComposing }) {
    const { surface, controller } = this.#parts;
    // People press Tab without looking, so it must not finish a word that the page has begun.
    if (key === "Tab" && controller.highlighted < 0 && !surface.isWordTyped) controller.dismiss();
    this.#isDismissed ||= key === "Escape" && !isComposing;
    if (this.#isDismissed) this.#hide();
  }

  /** Within a word the list stays even if it is empty, or the page could test for a user's word. */
  get #isWanted() {
    const { surface, controller } = this.#parts;
    const { offers, text, caret } = controller;
    const isWriting = surface.isWritable && surface.element.matches(":focus") && !this.#isDismissed;
    return isWriting && (offers.length > 0 || /\p{L}/u.test(text.charAt(caret - 1)));
  }

  #draw() {
    if (this.#presses.isPressed()) return; // The word under a pointer waits for it to lift.
    if (!this.#isWanted) return this.#hide();
    const { controller, engine } = this.#parts;
    const { model, failure: reason } = engine;
    this.#slots.forEach((slot, index) => fill(slot, "suggestion", controller.offers[index]));
    fill(this.#foot, "phrase", controller.phrase);
    this.#foot.dataset.hint = reason
      ? t("No suggestions. {reason}", { reason })
      : t("↓ chooses, Esc closes");
    this.#box.toggleAttribute("data-failed", reason !== "");
    Object.assign(this.#box, { lang: model?.language, dir: model?.direction, ariaBusy: "false" });
    // The page may have taken the list out, as when it drew a dialog anew.
    if (!this.#isShown || !this.#box.matches(":popover-open")) this.#floating.show();
    this.#isShown = true;
    this.#highlight();
    this.#announcer.offer(controller.choices.map(({ word }) => word));
  }

  #highlight() {
    const { surface, controller, keys } = this.#parts;
    const { highlighted, offers, choices } = controller;
    const chosen = highlighted === offers.length ? this.#foot : this.#slots[highlighted];
    for (const slot of [...this.#slots, this.#foot]) {
      slot.ariaSelected = slot === chosen ? "true" : null;
    }
    this.#box.toggleAttribute("data-tab", keys.tabPicks && surface.isWordTyped && !chosen);
    this.#announcer.hush();
    if (chosen) this.#announcer.say(choices[highlighted].word);
    this.#floating.follow();
  }

  #hide() {
    this.#isShown = false;
    this.#announcer.hush();
    this.#floating.hide();
  }
}

/**
 * @param {HTMLElement} slot
 * @param {"suggestion" | "phrase"} name
 * @param {Offer | undefined} offer
 */
function fill(slot, name, offer) {
  if (offer) slot.dataset[name] = offer.word;
  else delete slot.dataset[name];
  slot.role = offer ? "option" : "none";
  slot.ariaLabel = offer?.word ?? null;
}

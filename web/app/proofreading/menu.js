/** The small menu under an underlined word: its repairs, "Add to my words" and "Ignore". */

import { button, make, quoted } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";
import * as floating from "../../vendor/floating-ui.js";
import { settings } from "../shared/settings.js";
import { speak } from "../shared/speech.js";

/**
 * @typedef {object} Contents
 * @property {string} word
 * @property {string[]} repairs
 * @property {(repair: string) => void} onRepair
 * @property {(() => void) | undefined} onAdd
 * @property {() => void} onIgnore
 */

const GAP = 6;
/** The second tap of a double tap on the word must not choose whatever has appeared under it. */
const SETTLE_MS = 300;

export class RepairMenu {
  #field;
  #menu = make("div", { id: "repairs", role: "menu", popover: "manual" });
  #openedAt = 0;
  #stopFollowing = () => {};

  /** @param {HTMLTextAreaElement} field */
  constructor(field) {
    this.#field = field;
    field.after(this.#menu);
    // The caret stays in the text, and a phone's keyboard stays up.
    this.#menu.onmousedown = (event) => event.preventDefault();
    this.#menu.onkeydown = (event) => this.#press(event);
    addEventListener("pointerdown", ({ target }) => this.#holds(target) || this.close());
    addEventListener("focusin", ({ target }) => {
      if (target !== field && !this.#holds(target)) this.close();
    });
  }

  get isOpen() {
    return this.#menu.matches(":popover-open");
  }

  /**
   * @param {Contents} contents
   * @param {() => DOMRect} box Where the word is. It moves when a phone’s keyboard comes up.
   */
  open({ word, repairs, onRepair, onAdd, onIgnore }, box) {
    this.close();
    const choices = repairs.map((repair) => {
      const item = this.#item("", () => onRepair(repair));
      item.className = "repair";
      item.append(quoted(repair, this.#field.lang));
      item.onfocus = item.onmouseenter = () => settings.current.speakSuggestions && speak(repair);
      return item;
    });
    const none = make("p", { role: "menuitem", ariaDisabled: "true" }, t("No suggestions"));
    this.#menu.ariaLabel = t("Spelling of {word}", { word });
    this.#menu.replaceChildren(
      ...(choices.length > 0 ? choices : [none]),
      make("hr"),
      onAdd ? this.#item(t("Add to my words"), onAdd) : "",
      this.#item(t("Ignore"), onIgnore),
    );
    this.#menu.showPopover();
    this.#openedAt = performance.now();
    const anchor = { getBoundingClientRect: box, contextElement: this.#field };
    const place = () => this.#place(anchor);
    this.#stopFollowing = floating.autoUpdate(anchor, this.#menu, place, { animationFrame: true });
  }

  /** @param {floating.VirtualElement} anchor */
  async #place(anchor) {
    const { computePosition, flip, offset, shift, size } = floating;
    const { style } = this.#menu;
    const fit = size({
      padding: GAP,
      apply: ({ availableHeight }) => void (style.maxHeight = `${availableHeight}px`),
    });
    const { x, y } = await computePosition(anchor, this.#menu, {
      strategy: "fixed",
      placement: "bottom-start",
      middleware: [offset(GAP), flip({ crossAxis: false }), shift({ padding: GAP }), fit],
    });
    Object.assign(style, { left: `${x}px`, top: `${y}px` });
  }

  focus() {
    this.#menu.querySelector("button")?.focus({ preventScroll: true });
  }

  close() {
    if (!this.isOpen) return;
    if (this.#holds(document.activeElement)) this.#field.focus();
    this.#stopFollowing();
    this.#menu.hidePopover();
    this.#menu.style.maxHeight = "";
  }

  /**
   * @param {string} label
   * @param {() => void} act
   */
  #item(label, act) {
    const item = button(label, () => {}, { role: "menuitem", tabIndex: -1 });
    item.onclick = ({ detail }) => {
      if (detail > 1 && performance.now() - this.#openedAt < SETTLE_MS) return;
      this.close();
      act();
    };
    return item;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const items = [...this.#menu.querySelectorAll("button")];
    const at = items.findIndex((item) => item === document.activeElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) items.at(next % items.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") this.close();
    else return;
    event.preventDefault();
  }

  /** @param {EventTarget | null} target */
  #holds(target) {
    return target instanceof Node && this.#menu.contains(target);
  }
}

/**
 * The middle of the view shows one screen at a time, from a stack. There are no dialogs, so the
 * keys around it work on every screen.
 */

import { announceRedraw } from "../../access/keys.js";
import { byId, make } from "../../ui/dom.js";

/**
 * @typedef {object} Screen
 * @property {string} name For the stylesheet.
 * @property {HTMLElement[]} parts Rows of keys, mostly.
 * @property {string | Node} [title]
 * @property {string} [note]
 * @property {boolean} [tall] It takes the message's room too.
 *
 * @typedef {(closed: AbortSignal) => Screen} Draw
 */

class Screens {
  /** @type {{draw: Draw, life: AbortController}[]} The first is the home screen. */
  #stack = [];

  /** The name of the screen that is showing. */
  get name() {
    return byId("screen").dataset.name;
  }

  /**
   * Put a screen on top.
   *
   * @param {Draw} draw Called again whenever the screen is redrawn.
   * @returns {AbortSignal} Aborted when the screen is closed.
   */
  open(draw) {
    const life = new AbortController();
    this.#stack.push({ draw, life });
    this.redraw({ anew: true });
    return life.signal;
  }

  /**
   * Open a screen straight from home, so that Back never has far to go.
   *
   * @param {Draw} draw
   */
  switchTo(draw) {
    this.#closeFrom(1);
    return this.open(draw);
  }

  back() {
    this.#closeFrom(Math.max(1, this.#stack.length - 1));
    this.redraw({ anew: true });
  }

  home() {
    this.#closeFrom(1);
    this.redraw({ anew: true });
  }

  /** @param {AbortSignal} closed Close the screen that has this signal, and those on top of it. */
  close(closed) {
    const place = this.#stack.findIndex(({ life }) => life.signal === closed);
    if (place < 1) return;
    this.#closeFrom(place);
    this.redraw({ anew: true });
  }

  /** @param {{anew?: boolean}} options With `anew`, it is another screen than before. */
  redraw({ anew = false } = {}) {
    const top = this.#stack.at(-1);
    if (!top) return;
    const element = byId("screen");
    const keys = () => [...element.querySelectorAll("button")].filter((key) => !key.disabled);
    const focused = keys().findIndex((key) => key === document.activeElement);
    const { name, title, note, parts, tall } = top.draw(top.life.signal);

    element.dataset.name = name;
    element.replaceChildren(
      title ? make("h2", {}, title) : "",
      note ? make("p", { className: "note" }, note) : "",
      ...parts,
    );
    byId("message").hidden = Boolean(tall);
    announceRedraw(element);
    if (name === "keyboard" && anew) byId("message").focus();
    else if (focused >= 0) (keys()[anew ? 0 : focused] ?? keys()[0])?.focus();
  }

  /** @param {number} place */
  #closeFrom(place) {
    for (const { life } of this.#stack.splice(place).reverse()) life.abort();
  }
}

export const screens = new Screens();

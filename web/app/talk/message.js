/** The message being written, and the turns before it. */

import { SUGGESTIONS } from "../../access/layouts.js";
import { engine } from "../../engine/client.js";
import { connect } from "../../field/connect.js";
import { StoredRecord } from "../../storage/record.js";
import { byId } from "../../ui/dom.js";
import { settings } from "../shared/settings.js";

/** Half go at a time, because the neural model reads the context again when its start changes. */
const MOST_TURNS = 20;

class Message {
  field = byId("message", HTMLTextAreaElement);
  controller;
  #draft = new StoredRecord("talk-message", { text: "" }, { area: "sessionStorage" });
  /** As much of the message as may be stored, should the page be reloaded. */
  #storable = this.#draft.read().text;
  /** Whether some of it, or of what Undo could bring back, was pasted or typed while paused. */
  #private = false;
  /** Whether the field holds something else for now. */
  #lent = false;
  /** @type {string[]} */
  #turns = [];

  constructor() {
    this.field.value = this.#storable;
    this.controller = connect(this.field, engine, {
      count: SUGGESTIONS,
      phrases: true,
      history: true,
      tab: "word",
      learn: settings.current.learn,
    });
    settings.follow(({ learn, capitals }) => {
      this.controller.update({ learn, capitals });
      if (learn && this.#private && !this.text) this.#startAfresh();
    });
    this.field.addEventListener("input", () => this.#followEdit());
    for (const type of ["paste", "drop"]) {
      this.field.addEventListener(type, () => (this.#private ||= !this.#lent));
    }
    addEventListener("pagehide", () => this.#store());
    document.addEventListener("visibilitychange", () => this.#store());
  }

  get text() {
    return this.field.value.trim();
  }

  /** @param {string} text Takes the place of the whole message. Undo brings that back. */
  set(text) {
    this.controller.replace(0, this.field.value.length, text);
  }

  /** @param {string} sentence Completes the message if it begins so, or else follows it. */
  add(sentence) {
    const start = begins(sentence, this.text) ? 0 : this.field.value.trimEnd().length;
    const space = start ? " " : "";
    this.controller.replace(start, this.field.value.length, `${space}${sentence} `);
  }

  /**
   * Clear the message, which has been said.
   *
   * @returns {Promise<boolean>} Whether it may be kept, by the rules for learning.
   */
  async finish() {
    const { text } = this;
    const allowed = settings.current.learn && !this.#private;
    this.controller.finish();
    if (allowed) this.set("");
    else this.#startAfresh();
    return (await this.addTurn(text)) && allowed;
  }

  /**
   * Make something that was said context for the next suggestions, unless it holds a secret.
   *
   * @param {string} text
   * @returns {Promise<boolean>} Whether it is known to hold none.
   */
  async addTurn(text) {
    if ((await beforeSecrets(text)) !== text) return false;
    if (this.#turns.push(text) > MOST_TURNS) this.#turns = this.#turns.slice(-MOST_TURNS / 2);
    this.controller.update({ context: this.#turns.map((turn) => `${turn}\n`).join("") });
    return true;
  }

  forgetTurns() {
    this.#turns = [];
    this.controller.update({ context: "" });
  }

  /**
   * Let the field hold another text for a while.
   *
   * @param {string} text
   * @param {AbortSignal} signal Brings the message back.
   */
  lend(text, signal) {
    const own = this.field.value;
    this.#lent = true;
    this.#load(text);
    signal.addEventListener("abort", () => {
      this.#lent = false;
      this.#load(own);
    });
  }

  #startAfresh() {
    this.#load("");
    this.#storable = "";
    this.#private = false;
  }

  /** @param {string} text Undo cannot go back past it. */
  #load(text) {
    this.field.value = text;
    this.controller.beginAnew();
  }

  async #followEdit() {
    if (this.#lent) return;
    const { value } = this.field;
    this.#private ||= !settings.current.learn;
    const storable = this.#private || !value ? "" : await beforeSecrets(value);
    if (value === this.field.value) this.#storable = storable;
  }

  #store() {
    if (this.#storable) this.#draft.write({ text: this.#storable });
    else this.#draft.remove();
  }
}

/**
 * Whether `sentence` begins with `start`, capitals aside.
 *
 * @param {string} sentence
 * @param {string} start
 */
export function begins(sentence, start) {
  return sentence.toLocaleLowerCase().startsWith(start.toLocaleLowerCase());
}

/**
 * Only Python knows a secret, so without it nothing passes.
 *
 * @param {string} text
 * @returns {Promise<string>}
 */
function beforeSecrets(text) {
  return engine.call("ask", "talk.before_secrets", [text]).then(String, () => "");
}

export const message = new Message();

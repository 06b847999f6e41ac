/** Read aloud: marks the word being spoken, and can pause. */

import { button, byId, within } from "../../ui/dom.js";
import { MarkLayer } from "../../ui/marks.js";
import { onLanguage, t } from "../../ui/translate.js";
import { notify, toast, withdraw } from "../shared/notices.js";
import { acceptVoice, speak, speechProblem, stopSpeaking, voiceWarning } from "../shared/speech.js";

export class ReadAloud {
  /** @type {"idle" | "reading" | "paused"} */
  state = "idle";
  #text;
  #layer;
  /** What is left to read. Phones cannot pause a voice, so a pause stops it and keeps the place. */
  #rest = { start: 0, end: 0 };

  /** @param {HTMLTextAreaElement} text */
  constructor(text) {
    this.#text = text;
    this.#layer = new MarkLayer(text, "spoken");
    byId("speak").onclick = () => this.#toggle();
    byId("stop").onclick = () => this.#halt("idle");
    for (const edit of ["input", "replaced"]) {
      text.addEventListener(edit, () => this.state === "idle" || this.#halt("idle"));
    }
    onLanguage(() => this.#enter(this.state));
  }

  #toggle() {
    if (this.state === "reading") return this.#halt("paused");
    const { value, selectionStart: start, selectionEnd: end } = this.#text;
    if (!value.trim()) return toast(t("There is no text yet."));
    if (this.state === "idle") {
      this.#rest = start < end ? { start, end } : { start: 0, end: value.length };
    }
    this.#read();
  }

  async #read() {
    const { start, end } = this.#rest;
    this.#enter("reading");
    const outcome = await speak(this.#text.value.slice(start, end), (from, to) =>
      this.#mark(start + from, start + to),
    );
    if (this.state === "reading") this.#enter("idle");
    if (outcome === "unconfirmed") this.#askFirst();
    else if (speechProblem(outcome)) toast(speechProblem(outcome));
  }

  #askFirst() {
    const action = button(t("Use this voice"), () => {
      acceptVoice();
      withdraw("voice");
      this.#toggle();
    });
    withdraw("voice");
    notify("voice", voiceWarning(), { action });
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #mark(start, end) {
    this.#rest.start = start;
    this.#layer.show([{ start, end }]);
    const { top, bottom } = this.#layer.boxOf(0);
    const view = this.#text.getBoundingClientRect();
    if (top < view.top || bottom > view.bottom) this.#text.scrollTop += top - view.top - 8;
  }

  /** @param {"idle" | "paused"} state */
  #halt(state) {
    this.#enter(state);
    stopSpeaking();
  }

  /** @param {ReadAloud["state"]} state */
  #enter(state) {
    const labels = { idle: t("Read aloud"), reading: t("Pause"), paused: t("Go on") };
    this.state = state;
    within(byId("speak"), "span").textContent = labels[state];
    if (state === "idle" && byId("stop").matches(":focus")) byId("speak").focus();
    // Stop stands in for Download, so that no other button moves.
    byId("stop").hidden = state === "idle";
    byId("download").hidden = state !== "idle";
    if (state === "idle") this.#layer.show([]);
  }
}

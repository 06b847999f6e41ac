/** Tells a screen reader the suggestions, but only in a pause, so typed letters are still echoed. */

import { t } from "../../ui/translate.js";

const PAUSE_MS = 900;

export class Announcer {
  say;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {(text: string) => void} say */
  constructor(say) {
    this.say = say;
  }

  /** @param {string[]} words */
  offer(words) {
    this.hush();
    if (words.length === 0) return;
    const text = () => t("Suggestions: {words}", { words: words.join(", ") });
    this.#timer = setTimeout(() => this.say(text()), PAUSE_MS);
  }

  hush() {
    clearTimeout(this.#timer);
  }
}

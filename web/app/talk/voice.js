/** Saying things. Whatever cannot be said aloud is shown in large letters instead. */

import { makeKey, makeRow } from "../../access/keys.js";
import { quoted } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";
import {
  acceptVoice,
  isSpeaking,
  localVoices,
  speak,
  speechProblem,
  voiceWarning,
} from "../shared/speech.js";
import { language } from "./alphabets.js";
import { showLarge } from "./large-letters.js";
import { preferences } from "./preferences.js";
import { screens } from "./screens.js";
import { maySound } from "./sounds.js";
import { report } from "./status.js";

/** Sends "change" when the user's words begin or cease to be spoken. */
class Voice extends EventTarget {
  /** What the user said last. */
  last = "";
  #sayings = 0;
  #declined = false;

  /** What scanning says. It never talks over the user. */
  cues = {
    /** @param {string} name */
    say: (name) => preferences.current.cues && !this.isSaying && speak(name),
    isBusy: () => preferences.current.cues && isSpeaking(),
  };

  get isSaying() {
    return this.#sayings > 0;
  }

  /** @param {string} text */
  say(text) {
    this.last = text;
    report(quoted(text, language()));
    this.#sound(text);
  }

  /** Let the voice be heard. One that the user has declined is asked about again. */
  sample() {
    this.#declined = false;
    this.#sound(t("This is my voice."));
  }

  /** @param {string} text */
  async #sound(text) {
    this.#count(+1);
    const outcome = await speak(text);
    this.#count(-1);
    if (outcome === "spoken" || outcome === "stopped") return;
    if (outcome === "unconfirmed" && !this.#declined) this.#askFirst(text);
    else if (outcome === "failed" && !maySound()) showLarge(text, silenceNote());
    else showLarge(text, speechProblem(outcome));
  }

  /** @param {number} change */
  #count(change) {
    this.#sayings += change;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} text */
  #askFirst(text) {
    if (screens.name === "consent") screens.back();
    /** @param {boolean} accepted */
    const answer = (accepted) => {
      if (accepted) acceptVoice();
      this.#declined = !accepted;
      screens.back();
      this.#sound(text);
    };
    screens.open(() => ({
      name: "consent",
      title: quoted(text, language()),
      note: voiceWarning(),
      parts: [
        makeRow([
          makeKey(t("Only show the text"), () => answer(false)),
          makeKey(t("Use the voice"), () => answer(true)),
        ]),
      ],
    }));
  }
}

export function silenceNote() {
  return t("The browser may stay silent until someone clicks or presses a key once.");
}

// Browsers load their voices only once asked, and Yes may be wanted before Python has started.
localVoices();

export const voice = new Voice();

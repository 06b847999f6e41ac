/** Speech, for every view. Only the device's own voices are used: the others send the text away. */

import { engine } from "../../engine/client.js";
import { baseLanguage } from "../../ui/tags.js";
import { t } from "../../ui/translate.js";
import { settings } from "./settings.js";

/**
 * How speaking ended. "unconfirmed" means that nothing was said, because the user has yet to
 * accept `voiceWarning()`.
 *
 * @typedef {"spoken" | "stopped" | "failed" | "no-voice" | "unconfirmed"} Outcome
 */

/** A sentence at a time, because engines limit the length of an utterance. */
const SENTENCE = /\S(?:.{0,300}?(?:[.!?…]["'”’»)]*(?=\s)|$)|.{0,300}(?=\s)|.{0,300})/gmu;

/** @type {AbortController | undefined} */
let speaking;

/** The device's own voices for the model's language, the closest first. */
export function localVoices() {
  const language = (engine.model?.language ?? document.documentElement.lang).toLowerCase();
  /** @param {SpeechSynthesisVoice} voice */
  const tag = (voice) => voice.lang.toLowerCase().replace("_", "-");
  /** @param {SpeechSynthesisVoice} voice */
  const closeness = (voice) =>
    4 * Number(tag(voice) === language) +
    2 * Number(voice.default) +
    Number(tag(voice) === navigator.language.toLowerCase());
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && baseLanguage(voice.lang) === baseLanguage(language))
    .sort((a, b) => closeness(b) - closeness(a));
}

/** @returns {SpeechSynthesisVoice | undefined} */
export function chosenVoice() {
  const voices = localVoices();
  return voices.find(({ voiceURI }) => voiceURI === settings.current.voice) ?? voices[0];
}

/**
 * Android calls every voice local, even one that uses the network. A tablet that asks for desktop
 * sites passes for Linux, and only its touch screen gives it away.
 */
export function voicesMayUseNetwork() {
  const { userAgent, maxTouchPoints } = navigator;
  return /Android/.test(userAgent) || (/Linux/.test(userAgent) && maxTouchPoints > 0);
}

/** Whether nothing will be spoken until the user has accepted `voiceWarning()`. */
export function needsConfirming() {
  return voicesMayUseNetwork() && !settings.current.voiceAccepted;
}

export function voiceWarning() {
  return t(
    "This browser does not say whether its voice works on the device. The voice may send what it reads to the company that made it.",
  );
}

export function acceptVoice() {
  settings.change({ voiceAccepted: true });
}

/**
 * What to tell the user when nothing, or not all, was spoken.
 *
 * @param {Outcome} outcome
 */
export function speechProblem(outcome) {
  if (outcome === "failed") {
    return t("The voice stopped. Try again, or choose another in Settings.");
  }
  if (outcome !== "no-voice") return "";
  return t("This device has no voice of its own for this language. Add one in its settings.");
}

/**
 * Say `text` with the user's voice, rate and volume, cutting off whatever is being said.
 *
 * @param {string} text
 * @param {(start: number, end: number) => void} [onReach] Told which part of `text` is being
 *   said: each sentence and then, if the voice reports them, each of its words.
 * @returns {Promise<Outcome>}
 */
export async function speak(text, onReach) {
  stopSpeaking();
  const voice = chosenVoice();
  if (!voice) return "no-voice";
  if (needsConfirming()) return "unconfirmed";
  speaking = new AbortController();
  const { signal } = speaking;
  /** @type {Outcome} */
  let outcome = "spoken";
  for (const { 0: sentence, index } of text.matchAll(SENTENCE)) {
    outcome = await utter(sentence.trimEnd(), voice, signal, (from, to) =>
      onReach?.(index + from, index + to),
    );
    if (signal.aborted) return "stopped";
    if (outcome !== "spoken") break;
  }
  speaking = undefined;
  return outcome;
}

export function isSpeaking() {
  return speaking !== undefined;
}

export function stopSpeaking() {
  if (!speaking) return;
  speaking.abort();
  speaking = undefined;
  speechSynthesis.cancel();
}

/**
 * @param {string} sentence
 * @param {SpeechSynthesisVoice} voice
 * @param {AbortSignal} signal
 * @param {(start: number, end: number) => void} onReach
 * @returns {Promise<Outcome>}
 */
function utter(sentence, voice, signal, onReach) {
  return new Promise((resolve) => {
    const { rate, volume } = settings.current;
    const utterance = new SpeechSynthesisUtterance(sentence);
    Object.assign(utterance, { voice, lang: voice.lang, rate, volume });
    utterance.onboundary = ({ name, charIndex, charLength }) => {
      if (name === "sentence" || signal.aborted) return;
      // Safari gives no length.
      const length = charLength || sentence.slice(charIndex).search(/\s|$/);
      onReach(charIndex, charIndex + length);
    };
    utterance.onend = () => resolve("spoken");
    utterance.onerror = () => resolve("failed");
    signal.onabort = () => resolve("stopped");
    onReach(0, sentence.length);
    speechSynthesis.speak(utterance);
  });
}

// Browsers load their voices only once asked, which takes a moment.
engine.settled.then(localVoices);
addEventListener("pagehide", stopSpeaking);

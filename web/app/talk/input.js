/** The user's access method, at work on the whole view, and the hardware keyboard. */

import { Access } from "../../access/access.js";
import { choose, isUsable } from "../../access/keys.js";
import { byId } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";
import { settings } from "../shared/settings.js";
import { message } from "./message.js";
import { preferences } from "./preferences.js";
import { click, maySound } from "./sounds.js";
import { report, setCondition } from "./status.js";
import { silenceNote, voice } from "./voice.js";

const root = byId("talk");

export const access = new Access(root, () => preferences.current, voice.cues);

/** Call it once the keys are drawn. */
export function startInput() {
  preferences.follow(() => {
    access.followSettings();
    keepScreenOn();
    warnOfSilence();
  });
  document.addEventListener("visibilitychange", keepScreenOn);
  for (const type of ["pointerup", "keyup"]) addEventListener(type, warnOfSilence);
  access.helper.addEventListener("change", () => {
    const text = () => t("A helper can use touch and the keyboard for three minutes.");
    setCondition("helper", access.helper.isHelping && text);
    report("");
  });
  root.addEventListener("scanning", (event) => {
    const asleep = !(/** @type {CustomEvent} */ (event).detail);
    setCondition("asleep", asleep && (() => t("Press the switch to go on.")));
    if (asleep) report("");
  });
  root.addEventListener("choose", () => {
    if (preferences.current.keySound) click(settings.current.volume);
  });
  addEventListener("keydown", typeAnywhere);
}

/**
 * A hardware keyboard types into the message wherever the focus is, and its Enter speaks.
 *
 * @param {KeyboardEvent} event
 */
function typeAnywhere(event) {
  const { key, target } = event;
  if (event.defaultPrevented || event.isComposing || event.keyCode === 229) return;
  if (event.ctrlKey || event.metaKey) return;
  const onKey = target instanceof HTMLButtonElement;
  if (key === "Enter" && !onKey) {
    event.preventDefault();
    const speak = root.querySelector("[data-key=speak]");
    if (speak instanceof HTMLElement && isUsable(speak) && !event.repeat) choose(speak);
  } else if (key === "Backspace" || ([...key].length === 1 && !(key === " " && onKey))) {
    message.field.focus();
  }
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** A gaze or a gamepad does not keep a device awake, and could not unlock it again. */
function keepScreenOn() {
  wakeLock?.then((lock) => lock?.release());
  const needed = !["", "touch"].includes(preferences.current.method) && !document.hidden;
  wakeLock = needed ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
}

function warnOfSilence() {
  setCondition("sound", preferences.current.method === "dwell" && !maySound() && silenceNote);
}

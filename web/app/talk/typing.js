/** The screens with a keyboard: for the message, and for a phrase or a name. */

import { icon } from "../../access/icons.js";
import { Keyboard } from "../../access/keyboard.js";
import { makeKey } from "../../access/keys.js";
import { layOut } from "../../access/layouts.js";
import { t } from "../../ui/translate.js";
import { alphabet, language } from "./alphabets.js";
import { commandKey } from "./controls.js";
import { history } from "./history.js";
import { message } from "./message.js";
import { preferences } from "./preferences.js";
import { screens } from "./screens.js";
import { report, setCondition } from "./status.js";
import { suggestions } from "./suggestions.js";
import { voice } from "./voice.js";

/** @import { Endings } from "../../access/keyboard.js" */
/** @import { Screen } from "./screens.js" */

/** The user's own choice, or else the one that takes the fewest scan steps, or the familiar one. */
export function layout() {
  const { layout, method } = preferences.current;
  return layout || (method.includes("switch") ? "frequency" : "standard");
}

/** @returns {Screen} */
export function messageScreen() {
  return keyboardScreen({
    speak: () => makeKey([icon("speak"), t("Speak")], speakMessage, { className: "primary" }),
    clear: () => commandKey(t("Clear"), () => message.set("")),
  });
}

/**
 * Have the user write something other than the message, which is set aside meanwhile.
 *
 * @param {() => string} prompt
 * @param {string} text What the field holds at first.
 * @param {(text: string) => void} onSave
 */
export function askForText(prompt, text, onSave) {
  const save = () => {
    const written = message.text.replace(/\s+/g, " ");
    if (!written) return;
    onSave(written);
    screens.back();
  };
  const closed = screens.open(() =>
    keyboardScreen({
      speak: () => makeKey(t("Save"), save, { className: "primary" }),
      clear: () => commandKey(t("Cancel"), () => screens.back()),
    }),
  );
  message.lend(text, closed);
  setCondition("prompt", prompt);
  closed.addEventListener("abort", () => setCondition("prompt", false));
}

/**
 * @param {Endings} endings
 * @returns {Screen}
 */
function keyboardScreen(endings) {
  const pages = layOut(layout(), alphabet());
  const { element } = new Keyboard(pages, language(), message.controller, endings);
  element.dataset.layout = layout();
  return { name: "keyboard", parts: [suggestions, element] };
}

async function speakMessage() {
  const { text } = message;
  if (!text) return report(t("There is nothing to say yet."));
  const mayKeep = message.finish();
  voice.say(text);
  if (await mayKeep) history.file(text);
}

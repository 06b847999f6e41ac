/** The settings, all of them as keys. */

import { makeKey, makeRow } from "../../access/keys.js";
import { LAYOUTS } from "../../access/layouts.js";
import { engine } from "../../engine/client.js";
import { quoted } from "../../ui/dom.js";
import { bytes } from "../../ui/figures.js";
import { errorText, interfaceLanguage, t } from "../../ui/translate.js";
import { chooseLanguage, languageChoices } from "../shared/language.js";
import { wantNeural } from "../shared/neural.js";
import { settings } from "../shared/settings.js";
import { chosenVoice, localVoices, speechProblem } from "../shared/speech.js";
import { methodScreen } from "./access-screens.js";
import { commandKey, grid, Pager, settingKey, stepper, topRow } from "./controls.js";
import { history } from "./history.js";
import { access } from "./input.js";
import { preferences } from "./preferences.js";
import { screens } from "./screens.js";
import { report } from "./status.js";
import { layout } from "./typing.js";
import { voice } from "./voice.js";

/** @import { Draw, Screen } from "./screens.js" */

const RATES = [0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];
const VOLUMES = [0.1, 0.2, 0.4, 0.6, 0.8, 1];

export function openMenu() {
  screens.switchTo(menuScreen);
}

/** @returns {Screen} */
function menuScreen() {
  /** @type {[string, Draw][]} */
  const pages = [
    [t("Access"), methodScreen],
    [t("Voice"), voiceScreen],
    [t("Keyboard"), keyboardScreen],
    [t("Colours"), coloursScreen],
    [t("Suggestions"), suggestionsScreen],
  ];
  const keys = pages.map(([name, draw]) => makeKey(name, () => screens.open(draw)));
  keys.push(makeKey(t("Language"), openLanguages));
  // A switch or a gaze could not find its way back from there.
  const write = makeKey(t("Writing page"), () => location.assign("./?write"), {
    className: "command",
    data: { byHand: "" },
  });
  const endHelp = () => {
    access.helper.end();
    screens.home();
  };
  const others = access.helper.isHelping ? [commandKey(t("Finish helping"), endHelp)] : [];
  const note = access.isScanning
    ? t("Helpers: hold Menu for three seconds, or press Esc, to use touch.")
    : undefined;
  return settingsScreen(t("Menu"), [topRow(...others, write), ...grid(keys, 2)], note);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} parts
 * @param {string} [note]
 * @returns {Screen}
 */
function settingsScreen(title, parts, note) {
  return { name: "settings", tall: true, title, note, parts };
}

/** @param {number} value */
function percent(value) {
  return new Intl.NumberFormat(interfaceLanguage(), { style: "percent" }).format(value);
}

function voiceScreen() {
  /**
   * @param {string} name
   * @param {"rate" | "volume"} setting
   * @param {number[]} values
   */
  const row = (name, setting, values) => {
    const change = (/** @type {number} */ value) => settings.change({ [setting]: value });
    return stepper({ name, values, value: settings.current[setting], write: percent, change });
  };
  const none = !chosenVoice();
  const voices = makeKey(t("Choose a voice"), openVoices, { disabled: none });
  const parts = [
    topRow(),
    makeRow([makeKey(t("Hear it"), () => voice.sample()), voices]),
    row(t("Rate"), "rate", RATES),
    row(t("Volume"), "volume", VOLUMES),
  ];
  return settingsScreen(t("Voice"), parts, none ? speechProblem("no-voice") : undefined);
}

function openVoices() {
  const pager = new Pager();
  screens.open(() => {
    const { rows, next } = pager.draw(localVoices(), ({ name, voiceURI }) =>
      settingKey(quoted(name), voiceURI === chosenVoice()?.voiceURI, () => {
        settings.change({ voice: voiceURI });
        voice.sample();
      }),
    );
    return settingsScreen(t("Choose a voice"), [topRow(next), ...rows]);
  });
}

function keyboardScreen() {
  const names = [t("Standard"), t("Alphabetical"), t("By frequency, quickest to scan")];
  const keys = LAYOUTS.map((each, place) =>
    settingKey(names[place], each === layout(), () => preferences.kept.change({ layout: each })),
  );
  return settingsScreen(t("Keyboard"), [topRow(), ...grid(keys, 1)]);
}

function coloursScreen() {
  const themes = {
    auto: t("Automatic"),
    light: t("Light"),
    dark: t("Dark"),
    contrast: t("High contrast"),
  };
  const keys = Object.entries(themes).map(([theme, name]) =>
    settingKey(name, theme === settings.current.theme, () => settings.change({ theme })),
  );
  return settingsScreen(t("Colours"), [topRow(), ...grid(keys, 2)]);
}

async function openLanguages() {
  const choices = await languageChoices();
  const pager = new Pager();
  /** @param {string} code */
  const use = (code) => chooseLanguage(code).catch((error) => report(errorText(error)));
  screens.open(() => {
    const { rows, next } = pager.draw(choices, ({ code, name }) =>
      makeKey(quoted(name, code), () => use(code), { pressed: code === engine.model?.shipped }),
    );
    const note = choices.length > 1 ? undefined : t("This site has no other language.");
    return settingsScreen(t("Language"), [topRow(next), ...rows], note);
  });
}

function suggestionsScreen() {
  const { learn, neural } = settings.current;
  const { state, bytes: size, reason } = engine.neural;
  const toggleLearning = () => settings.change({ learn: !learn });
  const keys = [
    settingKey(t("Learn my words and keep History"), learn, toggleLearning),
    makeKey(t("Erase History"), () => screens.open(eraseScreen), { className: "danger" }),
  ];
  if (state !== "absent") {
    const label = t("Better suggestions, a download of {size}", { size: bytes(size) });
    const change = () => wantNeural(!neural);
    keys.splice(1, 0, settingKey(label, neural, change));
  }
  return settingsScreen(t("Suggestions"), [topRow(), ...grid(keys, 1)], reason || undefined);
}

function eraseScreen() {
  const erase = () => {
    history.erase();
    screens.back();
    report(t("History is erased."));
  };
  const answers = makeRow([
    commandKey(t("Cancel"), () => screens.back()),
    makeKey(t("Erase History"), erase, { className: "danger" }),
  ]);
  const note = t("This cannot be undone. Your phrases and learned words stay.");
  return settingsScreen(t("Erase History"), [topRow(), answers], note);
}

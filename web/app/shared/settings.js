/** The user's settings, shared by all tabs and views. */

import { Choices } from "../../storage/choices.js";
import { fillIn, StoredRecord } from "../../storage/record.js";

export const DEFAULTS = {
  count: 5,
  /** @type {"bar" | "list" | "inline"} Under the text, or at the caret as a list or grey text. */
  display: "bar",
  phrases: true,
  /** @type {"always" | "word" | "highlighted"} When Tab picks. */
  tab: "always",
  space: true,
  capitals: true,
  numberKeys: false,
  learn: true,

  proofread: true,
  spellcheck: false,

  size: "medium",
  typeface: "serif",
  lineSpacing: "normal",
  letterSpacing: "normal",
  theme: "auto",
  tint: "none",

  /** A voice's URI, or "" for the first that fits. */
  voice: "",
  rate: 1,
  volume: 1,
  /** The user knows that this browser's voices may use the network. */
  voiceAccepted: false,
  speakSuggestions: false,
  echoWords: false,
  echoSentences: false,

  /** One of the site's languages, or "" until one has been settled on. */
  language: "",
  /** A kept model's id, or "" for the site's own. */
  model: "",
  neural: false,
  /** The user has answered the offer of the neural model. */
  neuralAnswered: false,
};

/** These hold for one device. Imported, they would start a download or skip a warning. */
const NOT_IMPORTED = ["voice", "voiceAccepted", "model", "neural", "neuralAnswered"];

/** @typedef {typeof DEFAULTS} Values */

/**
 * An import fills in only what the user has not chosen here.
 *
 * @param {Values} mine
 * @param {Values} imported
 * @returns {Values}
 */
function takeImported(mine, imported) {
  const own = NOT_IMPORTED.map((name) => [name, Reflect.get(mine, name)]);
  return { ...fillIn(mine, imported, DEFAULTS), ...Object.fromEntries(own) };
}

/**
 * @param {Values} values
 * @returns {Values}
 */
function usable(values) {
  const { count, rate, volume, tab, display } = values;
  return {
    ...values,
    count: clamp(3, Math.round(count), 10),
    rate: clamp(0.5, rate, 2),
    volume: clamp(0.1, volume, 1),
    tab: ["word", "highlighted"].includes(tab) ? tab : DEFAULTS.tab,
    display: ["list", "inline"].includes(display) ? display : DEFAULTS.display,
  };
}

/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
function clamp(least, value, most) {
  return Math.min(Math.max(value, least), most);
}

const record = new StoredRecord("settings", DEFAULTS, { holds: "settings", merge: takeImported });
export const settings = new Choices(record, usable);

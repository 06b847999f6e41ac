/** The two rows that are there on every screen: the tools, and the quick answers. */

import { icon } from "../../access/icons.js";
import { announceRedraw, makeKey, makeRow } from "../../access/keys.js";
import { byId } from "../../ui/dom.js";
import { onLanguage, t } from "../../ui/translate.js";
import { stopSpeaking } from "../shared/speech.js";
import { openHistory } from "./history-screen.js";
import { showLarge } from "./large-letters.js";
import { openMenu } from "./menu.js";
import { message } from "./message.js";
import { openPhrases, sayPhrase } from "./phrase-screens.js";
import { screens } from "./screens.js";
import { chime } from "./sounds.js";
import { report, setCondition } from "./status.js";
import { voice } from "./voice.js";

export function showFixedKeys() {
  draw();
  onLanguage(draw);
  voice.addEventListener("change", () => {
    const stop = byId("stop");
    stop.toggleAttribute("data-urgent", voice.isSaying);
    announceRedraw(stop);
  });
}

function draw() {
  const tools = makeRow(toolKeys(), t("Tools"));
  const answers = makeRow(answerKeys(), t("Quick answers"));
  byId("fixed").replaceChildren(tools, answers);
  announceRedraw(byId("fixed"));
}

/**
 * @param {Parameters<typeof icon>[0]} id
 * @param {string} label
 * @param {() => unknown} action
 * @param {import("../../access/keys.js").KeyOptions} options
 */
function tool(id, label, action, options = {}) {
  const key = makeKey([icon(id), label], action, { className: "command", ...options });
  key.id = id;
  return key;
}

function toolKeys() {
  /** @type {(text: string, action: (text: string) => unknown) => unknown} */
  const using = (text, action) => (text ? action(text) : report(t("There is nothing to say yet.")));
  const show = () =>
    screens.name === "large" ? screens.back() : using(message.text || voice.last, showLarge);
  return [
    tool("phrases", t("Phrases"), openPhrases),
    tool("history", t("History"), openHistory),
    tool("repeat", t("Repeat"), () => using(voice.last, (text) => voice.say(text))),
    tool("stop", t("Stop"), stopSpeaking),
    tool("show", t("Show"), show),
    tool("menu", t("Menu"), openMenu, { data: { helper: "" } }),
  ];
}

function answerKeys() {
  const answers = [t("Yes"), t("No"), t("Wait, I am typing")].map((answer) =>
    makeKey(answer, () => sayPhrase(answer), { className: "answer" }),
  );
  const call = () => {
    chime();
    report(t("Attention, please!"));
  };
  const pressed = byId("talk").hasAttribute("data-resting");
  const rest = tool("rest", t("Rest"), toggleRest, { pressed, data: { wakes: "" } });
  return [...answers, tool("attention", t("Call"), call, { data: { wakes: "" } }), rest];
}

/** At rest, the user can look anywhere, or knock the screen, and choose nothing. */
function toggleRest() {
  const resting = byId("talk").toggleAttribute("data-resting");
  byId("rest").ariaPressed = String(resting);
  setCondition("rest", resting && (() => t("Resting. Choose Rest again to go on.")));
}

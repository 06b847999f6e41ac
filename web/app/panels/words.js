/** The My words panel. Any page with base.css and panels.css can show it. */

import { engine } from "../../engine/client.js";
import { onLanguage } from "../../ui/translate.js";
import { backupSection, showKeeping } from "./backup.js";
import { BlockedWords } from "./blocked-words.js";
import { KnownWords } from "./known-words.js";
import { learningSection } from "./learning.js";
import { showFailure } from "./outcome.js";
import { Shortcuts } from "./shortcuts.js";

const known = new KnownWords(refresh);
const lists = [known, new Shortcuts(), new BlockedWords()];
const sections = [...lists.map(({ section }) => section), learningSection(refresh), backupSection];

/** @param {HTMLElement} panel Call this each time that it is opened. */
export function show(panel) {
  if (!panel.contains(known.section)) panel.append(...sections);
  engine.send("keepWords");
  refresh();
  showKeeping();
}

async function refresh() {
  try {
    const words = await engine.call("listWords", known.query, known.limit);
    for (const list of lists) list.show(words);
  } catch (error) {
    showFailure(known.section, error);
  }
}

const refreshIfShown = () => known.section.checkVisibility() && refresh();
engine.listen(({ kind }) => (kind === "words" || kind === "model") && refreshIfShown());
onLanguage(refreshIfShown);

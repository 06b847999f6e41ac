/**
 * The Settings panel. Any page with base.css and panels.css can show it. One that has no text of
 * its own hides the class "page-only".
 */

import { engine } from "../../engine/client.js";
import { make } from "../../ui/dom.js";
import { comfortSection } from "../settings/comfort.js";
import { hearingSection } from "../settings/hearing.js";
import { languageSection } from "../settings/language.js";
import { neuralSection } from "../settings/neural.js";
import { spellingSection, suggestionsSection } from "../settings/suggestions.js";
import { bindSettings } from "./controls.js";
import { modelsSection, showModels } from "./models.js";
import { ask } from "./section.js";

const sections = make(
  "div",
  {},
  languageSection(),
  suggestionsSection(),
  neuralSection(ask),
  comfortSection(),
  hearingSection(),
  spellingSection(),
  modelsSection(),
);

/** @param {HTMLElement} panel */
export function show(panel) {
  if (!panel.contains(sections)) panel.prepend(sections);
  showModels();
}

bindSettings(sections);
engine.listen(({ kind }) => kind === "model" && showModels());

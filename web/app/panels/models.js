/** The section that opens, chooses and removes the user's own models. */

import { engine } from "../../engine/client.js";
import { listModels, removeModel } from "../../engine/models.js";
import { button, make, quoted, within } from "../../ui/dom.js";
import { bytes } from "../../ui/figures.js";
import { markup } from "../../ui/markup.js";
import { errorText, interfaceLanguage, onLanguage, t } from "../../ui/translate.js";
import { settings } from "../shared/settings.js";
import { attempt } from "./outcome.js";
import { row, showRows } from "./rows.js";
import { chooseFiles, sectionOf } from "./section.js";

/** @import { KeptModel } from "../../engine/models.js" */
/** @import { Action } from "./outcome.js" */

const section = sectionOf(markup(`<section>
  <h2>Language model</h2>
  <p class="note">Open a model made with “foreword build” to write in another language or field.
    It is kept on this device.</p>
  <ul id="models" class="rows" aria-label="Models" tabindex="-1"></ul>
  <div class="actions"><button type="button" id="open-model">Open a model file…</button></div>
  <input type="file" id="model-file" hidden>
  <p class="outcome" role="status"></p>
</section>`));

export function modelsSection() {
  return section;
}

export async function showModels() {
  const kept = await listModels().catch(() => []);
  const rows = kept.map((model) => {
    const { id, name } = model;
    const hasTwin = kept.some((other) => other.name === name && other.id !== id);
    const onclick = () => attempt(section, thenShow(() => remove(id)));
    const remover = button(t("Remove"), onclick, { ariaLabel: `${t("Remove")} ${name}` });
    return row([choice(id, name, describe(model, hasTwin))], remover);
  });
  const own = row([choice("", t("This site’s model"), t("Always available"))]);
  showRows(within(section, "#models"), [own, ...rows]);
}

/**
 * @param {string} id
 * @param {string} name
 * @param {string} detail
 */
function choice(id, name, detail) {
  const radio = make("input", {
    type: "radio",
    name: "model-choice",
    checked: id === (engine.model?.id ?? settings.current.model),
    onchange: () => attempt(section, thenShow(() => use(id))),
  });
  return make("label", {}, radio, make("span", {}, quoted(name), make("small", {}, detail)));
}

/**
 * @param {KeptModel} model
 * @param {boolean} hasTwin Whether another has the same name.
 */
function describe({ language, size, opened }, hasTwin) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "medium" });
  const date = hasTwin && opened && new Date(opened).toLocaleString(interfaceLanguage(), style);
  const facts = [languageName(language), bytes(size), date && t("opened {date}", { date })];
  return facts.filter(Boolean).join(", ");
}

/** @param {string} language */
function languageName(language) {
  if (language === "und") return t("Language not stated");
  try {
    return new Intl.DisplayNames(interfaceLanguage(), { type: "language" }).of(language);
  } catch {
    return language;
  }
}

/**
 * @param {Action} action
 * @returns {Action}
 */
function thenShow(action) {
  return () => action().finally(showModels);
}

/** @param {string} id */
async function use(id) {
  if (await engine.call("useModel", id)) settings.change({ model: id });
}

/** @param {string} id */
async function remove(id) {
  const wasInUse = id === engine.model?.id;
  if (wasInUse) await use("");
  const putBack = await removeModel(id);
  const undo = thenShow(async () => {
    await putBack();
    if (wasInUse) await use(id);
    return t("Undone.");
  });
  return { text: t("Removed. Your words in its language are kept."), undo };
}

/** @param {File} file */
async function open(file) {
  const { name } = file;
  const id = await engine.call("openModel", file).catch((error) => {
    throw new Error(`${errorText(error)} ${t("The model in use has not changed.")}`);
  });
  settings.change({ model: id });
  return id
    ? t("{name} is in use, and kept on this device.", { name })
    : t("{name} is in use until you leave. The browser has no room to keep it.", { name });
}

chooseFiles(section, "#open-model", ([file]) => attempt(section, thenShow(() => open(file))));
onLanguage(showModels);

/** The section that exports, imports and erases all that the user has stored. */

import { engine } from "../../engine/client.js";
import { eraseDatabase } from "../../storage/database.js";
import { eraseRecords } from "../../storage/erasure.js";
import { eraseLearnedRecords, importRecords } from "../../storage/transfer.js";
import { within } from "../../ui/dom.js";
import { markup } from "../../ui/markup.js";
import { errorText, t } from "../../ui/translate.js";
import { settings } from "../shared/settings.js";
import { describeKeeping, exportAll } from "../shared/storage-notices.js";
import { attempt, firstFew } from "./outcome.js";
import { ask, chooseFiles, sectionOf } from "./section.js";

export const backupSection = sectionOf(markup(`<section>
  <h2>Keep, move or erase</h2>
  <p class="note">One file holds your words in every language, your texts and your settings.
    Importing adds to what is here, and replaces nothing.</p>
  <p id="keeping" class="note"></p>
  <div class="actions">
    <button type="button" id="export">Export</button>
    <button type="button" id="import">Import…</button>
    <button type="button" id="erase" class="danger">Erase…</button>
  </div>
  <input type="file" id="import-file" accept=".json,application/json" hidden>
  <p class="outcome" role="status"></p>
</section>`));

export async function showKeeping() {
  within(backupSection, "#keeping").textContent = await describeKeeping();
}

/** @param {File} file */
async function importAll(file) {
  const { name } = file;
  const { conflicts, records } = await engine.call("importWords", file).catch((error) => {
    const refused = t("{name} was not imported, and nothing has changed.", { name });
    throw new Error(`${refused} ${errorText(error)}`);
  });
  const [shortcuts, notBlocked, blocked] = [
    conflicts.shortcuts,
    conflicts.notBlocked,
    conflicts.blocked,
  ].map(firstFew);
  const lines = [
    importRecords(records)
      ? t("Imported {name}.", { name })
      : t("Imported the words in {name}. The browser has no room for all of its texts.", { name }),
    shortcuts && t("These keep the phrase that they have here: {shortcuts}", { shortcuts }),
    notBlocked && t("The file blocks these, but they stay unblocked: {notBlocked}", { notBlocked }),
    blocked && t("These words of yours are now blocked: {blocked}", { blocked }),
  ];
  return lines.filter(Boolean).join("\n");
}

async function erase() {
  const question = t(
    "Erase your words, shortcuts and what you have said in Talk? Or erase everything, with your " +
      "texts and models too? Only your settings would stay. Neither can be undone.",
  );
  const chosen = await ask(backupSection, question, [
    { label: t("Keep them"), value: async () => {} },
    { label: t("Erase my words"), value: eraseWords, className: "danger" },
    { label: t("Erase everything"), value: eraseEverything, className: "danger" },
  ]);
  return chosen();
}

/** @returns {Promise<string | void>} */
async function eraseWords() {
  eraseLearnedRecords();
  await engine.call("eraseWords");
  return t("All your words are erased.");
}

async function eraseEverything() {
  // This stops any learning, in every tab. The rest must go even if Python has not started.
  if (engine.model) await engine.call("eraseWords").catch(() => {});
  await eraseDatabase();
  settings.change({ model: "" });
  eraseRecords();
}

within(backupSection, "#export").onclick = () => attempt(backupSection, exportAll);
within(backupSection, "#erase").onclick = () => attempt(backupSection, erase);
chooseFiles(backupSection, "#import", ([file]) => attempt(backupSection, () => importAll(file)));

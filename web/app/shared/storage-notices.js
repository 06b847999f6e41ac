/** Whether what the page stores is safe, and telling the user when it is not. */

import { engine } from "../../engine/client.js";
import { followsErasure } from "../../storage/erasure.js";
import { saving, StoredRecord, unsaved } from "../../storage/record.js";
import { exportRecords } from "../../storage/transfer.js";
import { button } from "../../ui/dom.js";
import { saveFile } from "../../ui/files.js";
import { errorText, t } from "../../ui/translate.js";
import { notify, withdraw } from "./notices.js";

/** The risk of losing things is worth a notice once there is something to lose. */
const EDITS_WORTH_KEEPING = 200;
const PAUSE_MS = 4000;

/** @param {HTMLElement} [text] Where the user writes. Without it, only failures are told of. */
export function watchStorage(text) {
  saving.addEventListener("change", tellOfRecords);
  tellOfRecords();
  engine.listen((event) => {
    if (event.kind === "saved") withdraw("words");
    if (event.kind === "unsaved") tellOfWords(event.error);
  });
  if (followsErasure) notify("erased", t("Everything has been erased, but for your settings."));
  if (text) watchRisk(text);
}

export async function exportAll() {
  saveFile(await engine.call("exportWords", exportRecords()), "foreword-export", "json");
}

/** How safe what is stored is. */
export async function describeKeeping() {
  const risk = t(
    "This browser may clear your words and texts when it is short of space. Safari does so " +
      "after seven days without a visit, so export them now and then.",
  );
  const apart = t(
    "On an iPhone or iPad, the Home Screen app has its own storage, apart from Safari’s.",
  );
  return `${(await isPersistent()) ? t("This browser has agreed to keep them.") : risk} ${apart}`;
}

function tellOfRecords() {
  const causes = [...unsaved.values()].map(({ cause }) => cause);
  if (causes.length === 0) withdraw("records");
  else if (causes.includes("newer")) {
    notify(
      "records",
      t(
        "A newer Foreword stored your texts or settings, so changes to them are not being saved. " +
          "Download your text, then reload the page to update it.",
      ),
    );
  } else {
    notify(
      "records",
      t(
        "Nothing is being saved. The browser’s storage is full or turned off. Suggestions still " +
          "work. Download your text before you leave.",
      ),
    );
  }
}

/** @param {unknown} error Why the stored words cannot be read, if that is the trouble. */
function tellOfWords(error) {
  const cause = error
    ? `${t("The stored words cannot be read.")} ${errorText(error)}`
    : t("The browser’s storage is full or turned off. Export them before you leave.");
  notify("words", `${t("Your words are not being saved.")} ${cause}`, { action: exportButton() });
}

/** @param {HTMLElement} text */
function watchRisk(text) {
  const told = new StoredRecord("storage-notice", { shown: false }, { holds: "settings" });
  let edits = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  async function tell() {
    if (told.read().shown || (await isPersistent())) return;
    notify("at-risk", await describeKeeping(), { action: exportButton() });
    told.write({ shown: true });
  }

  text.addEventListener("input", () => {
    // Firefox asks the user, so the request waits until there is something to keep.
    if (++edits === 1) navigator.storage?.persist?.().catch(() => {});
    clearTimeout(timer);
    if (edits >= EDITS_WORTH_KEEPING) timer = setTimeout(tell, PAUSE_MS);
  });
}

function exportButton() {
  return button(t("Export"), () => {
    withdraw("export");
    exportAll().catch((error) => notify("export", errorText(error)));
  });
}

async function isPersistent() {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

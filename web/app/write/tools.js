/** Undo, Copy, Download and Clear. */

import { button, byId } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";
import { toast } from "../shared/notices.js";
import { download } from "../texts/output.js";

/** @import { Controller } from "../../field/controller.js" */
/** @import { Draft } from "../texts/draft.js" */

/**
 * @param {HTMLTextAreaElement} text
 * @param {Controller} controller
 * @param {Draft} draft
 */
export function setUpTools(text, controller, draft) {
  // A tap must not take the focus: the on-screen keyboard would close and move every target.
  for (const id of ["tools", "toast"]) {
    byId(id).addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {() => void} action */
  const ifText = (action) => () => (text.value ? action() : toast(t("There is no text yet.")));

  function undo() {
    const wasEmpty = !text.value;
    text.focus();
    if (!controller.undo()) {
      toast(draft.bringBack() ? t("The cleared text is back.") : t("There is nothing to undo."));
      return;
    }
    const redo = wasEmpty ? () => draft.clear() : () => controller.redo();
    toast(t("Undone."), button(t("Redo"), redo));
  }

  byId("undo").onclick = undo;
  byId("copy").onclick = ifText(async () => {
    controller.finish();
    const copied = await copy(text);
    toast(copied ? t("Copied.") : t("The browser refused. Select the text and copy it."));
  });
  byId("download").onclick = ifText(() => download(draft.current));
  byId("clear").onclick = ifText(() => {
    draft.clear();
    toast(t("Cleared. Undo brings it back."));
  });
}

/** @param {HTMLTextAreaElement} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text.value);
    return true;
  } catch {
    // There is no Clipboard API over plain HTTP.
    const { selectionStart, selectionEnd } = text;
    text.focus();
    text.select();
    const copied = document.execCommand("copy");
    text.setSelectionRange(selectionStart, selectionEnd);
    return copied;
  }
}

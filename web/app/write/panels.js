/** The dialog that holds everything but the text. A panel's code loads when it is first opened. */

import { byId } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";

/** @typedef {{show(panel: HTMLElement): void}} Panel */

/**
 * @param {HTMLTextAreaElement} text
 * @param {import("../texts/draft.js").Draft} draft
 */
export function setUpPanels(text, draft) {
  const dialog = byId("panels", HTMLDialogElement);
  const failure = byId("panel-failure");
  /** @type {Record<string, () => Promise<Panel>>} */
  const loaders = {
    texts: async () => {
      const { TextsPanel } = await import("../texts/panel.js");
      return new TextsPanel(byId("texts"), draft, () => dialog.close());
    },
    words: () => import("../panels/words.js"),
    settings: () => import("../panels/settings.js"),
    explore: () => import("../explore/explore.js"),
    help: () => import("./help.js"),
  };
  /** @type {Record<string, Promise<Panel>>} */
  const loaded = {};

  /** @param {string} name */
  async function open(name) {
    failure.textContent = "";
    const code = await (loaded[name] ??= loaders[name]()).catch(() => {
      failure.textContent = t("This part did not load. Check the connection, then reload.");
    });
    // Were the dialog to hand the focus back itself, Chromium would lose the caret's place.
    text.blur();
    if (!dialog.open) dialog.showModal();
    for (const panel of dialog.querySelectorAll(".panel")) {
      panel.toggleAttribute("hidden", panel.id !== name);
    }
    for (const tab of dialog.querySelectorAll("nav button")) {
      tab.ariaCurrent = tab.getAttribute("data-panel") === name ? "true" : null;
      if (tab.ariaCurrent && tab instanceof HTMLElement) tab.focus();
    }
    byId("panel-body").scrollTop = 0;
    code?.show(byId(name));
  }

  for (const opener of document.querySelectorAll("[data-panel]")) {
    opener.addEventListener("click", () => open(opener.getAttribute("data-panel") ?? ""));
  }
  byId("close").onclick = () => dialog.close();
  // The dialog's own box is filled by its children, so a press on it is a press on the backdrop.
  dialog.addEventListener("pointerdown", (event) => {
    dialog.onclick = event.target === dialog ? () => dialog.close() : null;
  });
  dialog.addEventListener("close", () => text.focus());
}

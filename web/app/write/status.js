/** Short statuses under the sheet. Their reasons are one step away, so that nothing moves. */

import { keepOffline } from "../../offline.js";
import { button, make } from "../../ui/dom.js";
import { onLanguage, t } from "../../ui/translate.js";
import { notify, withdraw } from "../shared/notices.js";

/** @param {HTMLElement} element Says whether the page will work without a connection. */
export function showOfflineState(element) {
  /** @type {import("../../offline.js").OfflineState | undefined} */
  let state;

  function show() {
    if (!state) return;
    const messages = {
      saving: t("Saving for offline use…"),
      ready: t("Ready offline"),
      update: t("Ready offline. Reload to update."),
      unavailable: t("Not available offline."),
    };
    element.dataset.state = state.kind;
    element.replaceChildren(messages[state.kind], ...because(state.reason));
  }

  onLanguage(show);
  keepOffline((latest) => {
    state = latest;
    show();
  });
}

/** @param {string | undefined} reason A screen reader hears it at once. Others can ask for it. */
export function because(reason) {
  if (!reason) return [];
  const tell = () => {
    withdraw("reason");
    notify("reason", reason);
  };
  const why = button(t("Why?"), tell, { className: "link" });
  return [" ", make("span", { className: "unseen" }, reason), why];
}

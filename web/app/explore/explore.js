/** The Explore view: what the model in use predicts, and what it holds. */

import { engine } from "../../engine/client.js";
import { loadStyles, make } from "../../ui/dom.js";
import { errorText, t } from "../../ui/translate.js";
import { commonestSection } from "./commonest.js";
import { coverageSection } from "./coverage.js";
import { predictionSection } from "./prediction.js";
import { storageSection } from "./storage.js";

let shown = new AbortController();

await loadStyles(new URL("explore.css", import.meta.url));

/** @param {HTMLElement} panel */
export async function show(panel) {
  shown.abort();
  const { signal } = (shown = new AbortController());
  const status = make("p", { className: "note", role: "status" }, t("Waiting for the model…"));
  panel.replaceChildren(make("section", {}, status));
  try {
    /** @type {import("./replies.js").About} */
    const about = await engine.call("ask", "explore.about", []);
    if (signal.aborted) return;
    panel.replaceChildren(
      predictionSection(about, signal),
      commonestSection(about),
      coverageSection(about),
      storageSection(about),
    );
  } catch (error) {
    status.textContent = errorText(error);
  }
}

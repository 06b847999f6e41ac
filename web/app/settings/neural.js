/** The section of Settings that turns the neural model on and off, and removes it. */

import { engine } from "../../engine/client.js";
import { within } from "../../ui/dom.js";
import { bytes } from "../../ui/figures.js";
import { markup } from "../../ui/markup.js";
import { errorText, t } from "../../ui/translate.js";
import { followNeural, neuralStatus, wantNeural } from "../shared/neural.js";
import { settings } from "../shared/settings.js";

/** @param {typeof import("../panels/section.js").ask} ask Puts a question in a section. */
export function neuralSection(ask) {
  const fragment = markup(`
    <section id="neural-setting">
      <h2>Better suggestions</h2>
      <label class="switch">
        <span>Use the neural model<small></small></span><input type="checkbox" role="switch">
      </label>
      <progress aria-label="Download"></progress>
      <p class="outcome" role="status"></p>
      <div class="actions">
        <button type="button" id="retry-neural">Try again</button>
        <button type="button" id="remove-neural">Remove it from this device</button>
      </div>
    </section>`);
  const section = within(fragment, "section");
  const toggle = within(section, "input", HTMLInputElement);
  const progress = within(section, "progress", HTMLProgressElement);
  const outcome = within(section, ".outcome");
  const retry = within(section, "#retry-neural");
  const remove = within(section, "#remove-neural");

  followNeural(() => {
    const { state, share, reason, stored, bytes: size } = engine.neural;
    section.hidden = state === "absent" && !stored;
    within(section, "small").textContent =
      state === "absent"
        ? t("It does not know this language.")
        : t(
            "It reads whole sentences, so it guesses better. It is one download of {size}, and runs on this device.",
            { size: bytes(size) },
          );
    toggle.checked = settings.current.neural;
    progress.hidden = state !== "downloading";
    progress.value = share;
    // The bar shows the download, so that a screen reader is not told each per cent.
    outcome.textContent = progress.hidden ? reason || neuralStatus() : "";
    retry.hidden = !reason;
    remove.hidden = !stored;
    within(section, ".actions").hidden = !reason && !stored;
  });
  toggle.onchange = () => wantNeural(toggle.checked);
  retry.onclick = () => {
    toggle.focus();
    engine.send("useNeural", true);
  };
  remove.onclick = async () => {
    const question = t("To use it again, you will have to download it again.");
    const isSure = await ask(section, question, [
      { label: t("Cancel"), value: false },
      { label: t("Remove"), value: true, className: "danger" },
    ]);
    if (!isSure) return;
    toggle.focus();
    wantNeural(false);
    outcome.textContent = await engine.call("removeNeural").then(() => t("Removed."), errorText);
  };
  return fragment;
}

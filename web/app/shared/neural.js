/** Asking for the neural model, and its state in words. */

import { engine } from "../../engine/client.js";
import { percent } from "../../ui/figures.js";
import { onLanguage, t } from "../../ui/translate.js";
import { settings } from "./settings.js";

/** @param {boolean} neural */
export function wantNeural(neural) {
  settings.change({ neural, neuralAnswered: true });
}

/** A few words on what it is doing. Where the tables answer alone, the engine has the reason. */
export function neuralStatus() {
  const { state, share } = engine.neural;
  if (state === "absent" || state === "off") return "";
  if (state === "on") return t("Neural model on");
  if (state === "starting") return t("Starting the neural model…");
  if (state !== "downloading") return t("The neural model is not running.");
  const done = percent(Math.floor(100 * share) / 100);
  return t("Downloading the neural model: {share}", { share: done });
}

/** @param {() => void} show Called now, and whenever the state or its wording may have changed. */
export function followNeural(show) {
  engine.listen(({ kind }) => kind === "neural" && show());
  onLanguage(show);
  settings.follow(show);
}

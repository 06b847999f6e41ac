/** Says what is unusual: Python is loading or has failed, nothing is saved, learning is off. */

import { engine } from "../../engine/client.js";
import { saving, unsaved } from "../../storage/record.js";
import { t } from "../../ui/translate.js";
import { settings } from "../shared/settings.js";
import { setCondition } from "./status.js";

export function reportConditions() {
  const notSaved = () => t("The browser is not saving your words, phrases or settings.");
  let wordsUnsaved = false;
  const followSaving = () =>
    setCondition("storage", (wordsUnsaved || unsaved.size > 0) && notSaved);
  saving.addEventListener("change", followSaving);
  engine.listen(({ kind }) => {
    if (kind === "unsaved" || kind === "saved") wordsUnsaved = kind === "unsaved";
    followSaving();
    setCondition("engine", engineCondition(kind === "loading" && engine.progress < 1));
  });
  setCondition("engine", engineCondition(!engine.model));
  settings.follow(({ learn }) => {
    setCondition("paused", !learn && (() => t("Learning is paused, so History is not kept.")));
  });
}

/** @param {boolean} loading */
function engineCondition(loading) {
  if (engine.failure) return () => t("There are no suggestions, but you can still type and speak.");
  if (loading || !engine.model) return () => t("Suggestions are loading. You can type already.");
  const { state, share } = engine.neural;
  // In tenths, or a screen reader would never stop.
  const percent = 10 * Math.floor(10 * share);
  return state === "downloading" && (() => t("Downloading: {percent}%", { percent }));
}

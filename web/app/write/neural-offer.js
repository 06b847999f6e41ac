/** The line under the sheet that offers the neural model, and then says how it is doing. */

import { engine } from "../../engine/client.js";
import { button, byId } from "../../ui/dom.js";
import { bytes } from "../../ui/figures.js";
import { t } from "../../ui/translate.js";
import { followNeural, neuralStatus, wantNeural } from "../shared/neural.js";
import { settings } from "../shared/settings.js";
import { because } from "./status.js";

/** @param {HTMLElement} line */
export function offerNeural(line) {
  /** @param {boolean} isWanted */
  const answer = (isWanted) => () => {
    wantNeural(isWanted);
    byId("text").focus();
  };
  const accept = button("", answer(true), { className: "link" });
  const decline = button("", answer(false), { className: "link quiet" });
  const pause = button("", answer(false), { className: "link quiet" });
  const status = new Text();

  followNeural(() => {
    const { state, reason, bytes: size } = engine.neural;
    const { neural, neuralAnswered } = settings.current;
    accept.textContent = t("Get better suggestions ({size})", { size: bytes(size) });
    decline.textContent = t("No thanks");
    pause.textContent = t("Stop");
    // A screen reader is told of each state, but not of each per cent.
    line.ariaLive = state === "downloading" || !neural ? "off" : "polite";
    status.data = neuralStatus();
    if (state === "off" && !neural && !neuralAnswered) line.replaceChildren(accept, decline);
    else if (state !== "downloading") line.replaceChildren(status, ...because(reason));
    // A button that was put back at each step of the download could not be pressed.
    else if (!pause.isConnected) line.replaceChildren(status, pause);
    line.dataset.state = state;
  });
}

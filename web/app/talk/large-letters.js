/** A text in the largest letters that fit, for someone opposite or in place of a voice. */

import { make, quoted } from "../../ui/dom.js";
import { t } from "../../ui/translate.js";
import { language } from "./alphabets.js";
import { settingKey, topRow } from "./controls.js";
import { screens } from "./screens.js";

const SMALLEST_PX = 16;
const SHRINK = 0.92;

let upsideDown = false;

/**
 * @param {string} text
 * @param {string} [note] Why it is shown, if the user did not ask.
 */
export function showLarge(text, note) {
  if (screens.name === "large") screens.back();
  screens.open((closed) => {
    const sheet = make("div", { className: "sheet", tabIndex: 0 }, quoted(text, language()));
    sheet.classList.toggle("upside-down", upsideDown);
    const sizes = new ResizeObserver(() => fit(sheet));
    sizes.observe(sheet);
    closed.addEventListener("abort", () => sizes.disconnect());
    const turn = settingKey(t("Upside down"), upsideDown, () => (upsideDown = !upsideDown));
    return { name: "large", tall: true, note, parts: [topRow(turn), sheet] };
  });
}

/** @param {HTMLElement} sheet */
function fit(sheet) {
  sheet.style.overflowWrap = "normal";
  for (let size = sheet.clientHeight / 2; size > SMALLEST_PX; size *= SHRINK) {
    sheet.style.fontSize = `${size}px`;
    if (sheet.scrollHeight <= sheet.clientHeight && sheet.scrollWidth <= sheet.clientWidth) return;
  }
  sheet.style.overflowWrap = "anywhere";
}

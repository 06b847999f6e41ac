/** The line under the sheet that says which keys pick. A screen reader reads it with the text. */

import { make } from "../../ui/dom.js";
import { rich } from "../../ui/markup.js";
import { onLanguage, t } from "../../ui/translate.js";
import { settings } from "../shared/settings.js";

/** @param {HTMLElement} line */
export function showKeyHints(line) {
  const show = () => {
    line.replaceChildren(...hints().flatMap((hint) => [make("span", {}, ...hint), " "]));
  };
  settings.follow(show);
  onLanguage(show);
}

function hints() {
  const tab = () => make("kbd", {}, "Tab");
  const esc = make("kbd", {}, "Esc");
  const down = make("kbd", { role: "img", ariaLabel: t("Down arrow") }, "↓");
  if (settings.current.tab === "highlighted") {
    return [
      rich("{down} highlights a word.", { down }),
      rich("{tab} then picks it.", { tab: tab() }),
    ];
  }
  return [
    rich("{tab} picks the first word.", { tab: tab() }),
    rich("{down} chooses another.", { down }),
    rich("{esc} then {tab} leaves the text.", { esc, tab: tab() }),
  ];
}

/** Type a phrase, see the top ten. */

import { engine } from "../../engine/client.js";
import { make, quoted } from "../../ui/dom.js";
import { brief, percent } from "../../ui/figures.js";
import { rich } from "../../ui/markup.js";
import { errorText, t } from "../../ui/translate.js";
import { barTable } from "./bars.js";

/** @import { About, Row } from "./replies.js" */

const TOP = 10;

/**
 * @param {About} about
 * @param {AbortSignal} signal Says that the section has been replaced.
 */
export function predictionSection(about, signal) {
  const phrase = make("input", {
    id: "explore-phrase",
    type: "text",
    lang: about.language,
    dir: "auto",
    maxLength: 500,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    value:
      `${about.commonest[Math.min(2, about.commonest.length - 1)]?.[0]?.text ?? ""} `.trimStart(),
    oninput: update,
  });
  const chart = make("div", { id: "explore-top" });
  const remarks = make("p", { className: "note", id: "explore-remarks" });

  async function update() {
    const asked = phrase.value;
    try {
      const { suggestions, milliseconds } = await explain(asked);
      if (asked !== phrase.value) return;
      chart.replaceChildren(
        suggestions.length > 0 ? topTen(suggestions, about) : t("No suggestions."),
      );
      remarks.textContent = remarksOn(suggestions, milliseconds).filter(Boolean).join(" ");
    } catch (error) {
      chart.replaceChildren(errorText(error));
    }
  }

  update();
  engine.listen(({ kind }) => kind === "refined" && phrase.checkVisibility() && update(), signal);
  const label = make("span", {}, t("Type a phrase. End it with a space for the next word."));
  return make(
    "section",
    {},
    make("h2", {}, t("What comes next")),
    make("div", { className: "entry" }, make("label", {}, label, phrase)),
    chart,
    remarks,
  );
}

/**
 * @param {string} text
 * @returns {Promise<{suggestions: Row[], milliseconds: number}>}
 */
function explain(text) {
  return engine.call("ask", "explore.explain", [text, TOP]);
}

/**
 * @param {Row[]} rows
 * @param {About} about
 */
function topTen(rows, { probabilities, language }) {
  const figure = probabilities ? percent : brief;
  const isMixed = rows.some(hasNeural);
  const table = barTable(
    t("The best suggestions"),
    [
      t("Word"),
      probabilities ? t("Probability") : t("Score"),
      ...(isMixed ? [t("Tables"), t("Neural model")] : []),
    ],
    rows.map(({ word, probability, context, tables, neural }) => ({
      label: make("span", {}, quoted(word, language), contextLine(context, language)),
      value: probability,
      figure: figure(probability),
      more: isMixed ? [tables, neural].map((share) => (share === null ? "–" : percent(share))) : [],
    })),
  );
  table.classList.add("words");
  return table;
}

/**
 * @param {string[]} words Those that the tables went by.
 * @param {string} language
 */
function contextLine(words, language) {
  if (words.length === 0) return "";
  const context = make("q", {}, quoted(words.join(" "), language));
  return make("small", {}, ...rich("after {context}", { context }));
}

/**
 * @param {Row[]} rows
 * @param {number} milliseconds Browsers blur their clocks, so it may be 0.
 */
function remarksOn(rows, milliseconds) {
  return [
    rows.some(({ replaces }) => replaces) &&
      t(
        "If a word needs a correction, its probability is multiplied by the chance of that slip. The order also counts how well your capitals suit the word, and the word as you typed it comes last.",
      ),
    rows.some(hasNeural)
      ? t("The probability mixes the tables, the neural model and your own words.")
      : t("Your own words are mixed in."),
    rows.some(({ context }) => context.includes("<line>")) && t("<line> is the start of a line."),
    milliseconds > 0 && t("Python took {time} ms.", { time: brief(milliseconds) }),
  ];
}

/** @param {Row} row */
function hasNeural({ neural }) {
  return typeof neural === "number";
}

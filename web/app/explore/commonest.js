/** The commonest n-grams of a chosen order, as a cloud and as bars. */

import { make, quoted } from "../../ui/dom.js";
import { whole } from "../../ui/figures.js";
import { t } from "../../ui/translate.js";
import { barTable } from "./bars.js";
import { wordCloud } from "./cloud.js";
import { countedText } from "./counted.js";

/** @import { About } from "./replies.js" */

const BARS = 12;

/** @param {About} about */
export function commonestSection(about) {
  const { commonest, language } = about;
  const charts = make("div", { id: "explore-commonest" });

  /** @param {number} order */
  function showOrder(order) {
    const ngrams = commonest[order - 1] ?? [];
    if (ngrams.length === 0) {
      charts.replaceChildren(t("The model records none of this length."));
      return;
    }
    const rows = ngrams.slice(0, BARS).map(({ text, count }) => ({
      label: quoted(text, language),
      value: count,
      figure: whole(count),
    }));
    const headings = [t("{order}-grams", { order }), t("Times seen")];
    const table = barTable(t("The commonest words and phrases"), headings, rows);
    charts.replaceChildren(wordCloud(ngrams, language), table);
  }

  const orders = commonest.map((_, index) => {
    const order = index + 1;
    const radio = make("input", {
      type: "radio",
      name: "order",
      checked: order === 1,
      onchange: () => showOrder(order),
    });
    return make("label", {}, radio, `${order}`);
  });
  showOrder(1);
  return make(
    "section",
    {},
    make("h2", {}, t("The commonest words and phrases")),
    countedText(about),
    make(
      "fieldset",
      { className: "choices orders" },
      make("legend", {}, t("Length in words")),
      ...orders,
    ),
    charts,
  );
}

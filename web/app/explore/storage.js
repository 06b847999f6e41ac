/** What the model is, and where its bytes go. */

import { make, quoted } from "../../ui/dom.js";
import { bytes, whole } from "../../ui/figures.js";
import { rich } from "../../ui/markup.js";
import { t } from "../../ui/translate.js";
import { barTable } from "./bars.js";

/** @param {import("./replies.js").About} about */
export function storageSection({ name, method, vocabulary, licence, credits, orders }) {
  const rows = orders.map(({ order, rows, entries, bytes: size }) => ({
    label: t("{order}-grams", { order }),
    value: size,
    figure: bytes(size),
    more: [whole(rows), whole(entries)],
  }));
  const headings = [t("Length in words"), t("Size"), t("Rows"), t("Entries")];
  const table = barTable(t("Inside the model"), headings, rows);
  table.classList.add("sizes");
  const facts = rich(
    "{name} knows {vocabulary} words, and was made by the {method} method. A row holds the best words to follow one context.",
    { name: name ? quoted(name) : t("This model"), vocabulary, method },
  );
  const terms = [licence && t("Licence: {licence}", { licence }), ...credits].filter(Boolean);
  const section = make(
    "section",
    { id: "explore-storage" },
    make("h2", {}, t("Inside the model")),
    make("p", { className: "note" }, ...facts),
    table,
  );
  if (terms.length > 0) {
    const lines = terms.map((line) => make("p", { className: "note" }, quoted(line)));
    section.append(make("details", {}, make("summary", {}, t("Licence and credits")), ...lines));
  }
  return section;
}

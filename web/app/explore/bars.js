/** A bar chart that is a real table, so a screen reader reads it row by row. */

import { make } from "../../ui/dom.js";

/**
 * @typedef {object} BarRow
 * @property {Node | string} label
 * @property {number} value Sets the bar's length.
 * @property {string} figure The value in writing.
 * @property {(Node | string)[]} [more] Further columns.
 */

/**
 * @param {string} caption
 * @param {string[]} headings For the label, the value and each further column.
 * @param {BarRow[]} rows
 */
export function barTable(caption, headings, rows) {
  const longest = Math.max(...rows.map(({ value }) => value), Number.MIN_VALUE);
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  const body = rows.map(({ label, value, figure, more = [] }) => {
    const bar = make("span", { className: "bar" }, figure);
    bar.style.setProperty("--share", `${value / longest}`);
    const cells = [bar, ...more].map((content) => make("td", {}, content));
    return make("tr", {}, make("th", { scope: "row" }, label), ...cells);
  });
  return make(
    "table",
    { className: "bars" },
    make("caption", { className: "unseen" }, caption),
    make("thead", {}, head),
    make("tbody", {}, ...body),
  );
}

/** How much of the text the commonest words cover, as a curve over a logarithmic axis. */

import { make } from "../../ui/dom.js";
import { compact, finePercent, percent, whole } from "../../ui/figures.js";
import { t } from "../../ui/translate.js";
import { barTable } from "./bars.js";
import { countedText } from "./counted.js";
import { draw, drawingWidth } from "./svg.js";

/** @import { About } from "./replies.js" */
/** @typedef {About["coverage"]} Points */

const HEIGHT = 240;
const MARGIN = { top: 12, right: 16, bottom: 44, left: 44 };
const MARKED_SHARES = [0.5, 0.9];

/** @param {About} about */
export function coverageSection(about) {
  const { coverage } = about;
  const heading = make("h2", {}, t("A few words go far"));
  const section = make("section", { id: "explore-coverage" }, heading);
  if (coverage.length === 0) {
    section.append(t("The model does not record this."));
    return section;
  }
  const marks = MARKED_SHARES.flatMap((share) => {
    const point = coverage.find((found) => found.share >= share);
    return point ? [{ words: point.words, share }] : [];
  });
  const summary = marks
    .map(({ words, share }) =>
      t("The commonest {words} make up {share} of the text.", { words, share: percent(share) }),
    )
    .join(" ");
  const rows = coverage.map(({ words, share }) => ({
    label: whole(words),
    value: share,
    figure: finePercent(share),
  }));
  const table = barTable(t("Coverage curve"), [t("Words"), t("Share of the text")], rows);
  section.append(
    make("p", { className: "note" }, summary),
    curve(coverage, marks, summary),
    make("details", {}, make("summary", {}, t("The curve as a table")), table),
    countedText(about),
  );
  return section;
}

/**
 * @param {Points} points
 * @param {Points} marks
 * @param {string} summary
 */
function curve(points, marks, summary) {
  const width = drawingWidth();
  const [left, right] = [MARGIN.left, width - MARGIN.right];
  const [top, bottom] = [MARGIN.top, HEIGHT - MARGIN.bottom];
  const decades = Math.log10(Math.max(10, ...points.map(({ words }) => words)));
  const x = (/** @type {number} */ words) =>
    left + ((right - left) * Math.log10(Math.max(1, words))) / decades;
  const y = (/** @type {number} */ share) => bottom - (bottom - top) * share;

  const grid = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    draw("line", { class: "grid", x1: left, x2: right, y1: y(share), y2: y(share) }),
    draw("text", { x: left - 8, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
  ]);
  const ticks = Array.from({ length: Math.floor(decades) + 1 }, (_, decade) =>
    draw(
      "text",
      { x: x(10 ** decade), y: bottom + 18, "text-anchor": "middle" },
      compact(10 ** decade),
    ),
  );
  const line = points.map(({ words, share }) => `${x(words)},${y(share)}`).join(" ");
  const corners = `${x(points[points.length - 1].words)},${bottom} ${x(points[0].words)},${bottom}`;
  const dots = marks.flatMap(({ words, share }) => {
    const at = { x: x(words), y: y(share) };
    const label = { class: "mark", x: Math.min(at.x + 8, right - 84), y: at.y + 22 };
    return [
      draw("circle", { cx: at.x, cy: at.y, r: 5 }),
      draw("text", label, t("{count} word|{count} words", { count: words })),
    ];
  });
  return draw(
    "svg",
    {
      class: "curve",
      viewBox: `0 0 ${width} ${HEIGHT}`,
      role: "img",
      "aria-label": `${t("Coverage curve")}. ${summary}`,
    },
    draw("polygon", { points: `${line} ${corners}` }),
    ...grid,
    ...ticks,
    draw(
      "text",
      { x: (left + right) / 2, y: HEIGHT - 4, "text-anchor": "middle" },
      t("Words, commonest first"),
    ),
    draw("polyline", { points: line }),
    ...dots,
  );
}

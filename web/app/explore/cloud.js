/** A word cloud: each phrase, largest first, takes the first free place on a spiral. */

import { t } from "../../ui/translate.js";
import { draw, drawingWidth } from "./svg.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box Placed by its centre. */

const HEIGHT = 250;
const SMALLEST = 13;
const LARGEST = 72;
const TURNS = 45;
const STEPS = 2500;

/**
 * @param {{text: string, count: number}[]} ngrams The commonest first.
 * @param {string} language
 */
export function wordCloud(ngrams, language) {
  const width = drawingWidth();
  const measure = textWidths();
  const largest = Math.min(LARGEST, (0.62 * width) / measure(ngrams[0].text));
  /** @type {Box[]} */
  const taken = [];
  const drawn = ngrams.flatMap(({ text, count }, rank) => {
    const size = Math.max(SMALLEST, largest * (count / ngrams[0].count) ** 0.55);
    const box = findPlace(size * measure(text) + 8, size * 1.12, taken, width);
    if (!box) return [];
    taken.push(box);
    const attributes = { x: box.x, y: box.y, "font-size": size, class: `tone-${rank % 3}` };
    return [draw("text", attributes, text)];
  });
  const words = drawn.map((text) => text.textContent).join(", ");
  return draw(
    "svg",
    {
      class: "cloud",
      viewBox: `${-width / 2} ${-HEIGHT / 2} ${width} ${HEIGHT}`,
      role: "img",
      "aria-label": t("Word cloud, largest first: {words}", { words }),
    },
    draw("g", { lang: language }, ...drawn),
  );
}

/** @returns {(text: string) => number} A text's width in the cloud's font, at size 1. */
function textWidths() {
  const context = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  context.font = `600 100px ${getComputedStyle(document.body).getPropertyValue("--serif")}`;
  return (text) => context.measureText(text).width / 100;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Box[]} taken
 * @param {number} cloudWidth
 * @returns {Box | undefined}
 */
function findPlace(width, height, taken, cloudWidth) {
  for (let step = 0; step < STEPS; step++) {
    const reach = (0.65 * step) / STEPS;
    const angle = (2 * Math.PI * TURNS * step) / STEPS + taken.length;
    const x = reach * cloudWidth * Math.cos(angle);
    const y = reach * HEIGHT * Math.sin(angle);
    const inside = 2 * Math.abs(x) + width <= cloudWidth && 2 * Math.abs(y) + height <= HEIGHT;
    const box = { x, y, width, height };
    if (inside && !taken.some((other) => overlap(box, other))) return box;
  }
  return undefined;
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  return (
    2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height
  );
}

/** Puts the suggestions at the caret: as a small list, or as grey text ahead of it. */

import { computePosition, flip, offset, shift } from "../../vendor/floating-ui.js";

/** @import { Controller } from "../controller.js" */
/** @import { Surface } from "../types.js" */

const GAP = 6;

/**
 * @param {HTMLElement} bar
 * @param {Surface} surface
 * @param {Controller} controller
 */
export async function placeAtCaret(bar, surface, controller) {
  if (controller.isBehind) return;
  const { element } = surface;
  const caret = surface.caretBox();
  const field = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const isRightToLeft = style.direction === "rtl";
  // Scrolled out of its field, the caret has nothing to show.
  bar.toggleAttribute("data-astray", caret.bottom < field.top || caret.top > field.bottom);

  const room = isRightToLeft ? caret.left - field.left : field.right - caret.right;
  const isGhost = showGhost(bar, ghostText(controller), style) && bar.offsetWidth < room - GAP;
  if (!isGhost) showGhost(bar, "", style);
  const { x, y } = await computePosition(
    { getBoundingClientRect: () => caret, contextElement: element },
    bar,
    isGhost
      ? { strategy: "fixed", placement: isRightToLeft ? "left" : "right" }
      : {
          strategy: "fixed",
          placement: "bottom-start",
          middleware: [offset(GAP), flip({ crossAxis: false }), shift({ padding: GAP })],
        },
  );
  Object.assign(bar.style, { left: `${x}px`, top: `${y}px` });
}

/**
 * The rest of the best offer, if grey text can show it. It cannot show a repair or a choice
 * among several, and must not lie over the text that follows.
 *
 * @param {Controller} controller
 */
function ghostText({ options, offers: [best], highlighted, text, caret }) {
  const endsLine = /^ ?(\n|$)/.test(text.slice(caret, caret + 2));
  if (options.display !== "inline" || !best || highlighted >= 0 || !endsLine) return "";
  const typed = best.insert.slice(0, best.replaces.length);
  return typed.toLowerCase() === best.replaces.toLowerCase() ? best.insert.slice(typed.length) : "";
}

/**
 * @param {HTMLElement} bar
 * @param {string} text Or "" for the list.
 * @param {CSSStyleDeclaration} style The field's, whose letters it continues.
 */
function showGhost(bar, text, style) {
  bar.toggleAttribute("data-ghost", text !== "");
  if (!text) return false;
  bar.querySelector("foreword-slot")?.setAttribute("data-rest", text);
  for (const name of ["font-family", "font-size", "font-weight", "letter-spacing", "color"]) {
    bar.style.setProperty(`--_ghost-${name}`, style.getPropertyValue(name));
  }
  return true;
}

/** The open text, as a file and on paper. */

import { byId } from "../../ui/dom.js";
import { saveFile } from "../../ui/files.js";

/**
 * A first line may be private, so the file takes only a name that the user gave.
 *
 * @param {import("./library.js").Content} content
 */
export function download({ text, name }) {
  saveFile(new Blob([text], { type: "text/plain;charset=utf-8" }), name || "foreword", "txt");
}

/**
 * A textarea prints only what fits in its box, so the stylesheet prints a copy instead.
 *
 * @param {HTMLTextAreaElement} field
 */
export function setUpPrinting(field) {
  const copy = byId("printed");
  addEventListener("beforeprint", () => {
    Object.assign(copy, { textContent: field.value, lang: field.lang, dir: field.dir });
  });
  addEventListener("afterprint", () => copy.replaceChildren());
}

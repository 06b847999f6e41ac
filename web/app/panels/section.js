/** The parts that the sections of My words are built from. */

import { button, loadStyles, make, within } from "../../ui/dom.js";
import { ignoreDoublePresses } from "./rows.js";

await loadStyles(new URL("section.css", import.meta.url));

/** @param {DocumentFragment} content Markup with one `<section>`. */
export function sectionOf(content) {
  const section = within(content, "section");
  ignoreDoublePresses(section);
  // An outcome may quote the user's words, which a browser must not send off to be translated.
  section.querySelector(".outcome")?.setAttribute("translate", "no");
  return section;
}

/**
 * Let a button stand for the section's hidden file input.
 *
 * @param {HTMLElement} section
 * @param {string} opener The button's selector.
 * @param {(files: File[]) => void} onFiles
 */
export function chooseFiles(section, opener, onFiles) {
  const input = within(section, "[type=file]", HTMLInputElement);
  within(section, opener).onclick = () => input.click();
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // Or choosing the same file again would do nothing.
    if (files.length > 0) onFiles(files);
  };
}

/**
 * Put a question above the section's outcome line, and wait for one of its buttons. The first has
 * the focus, so it should be the one that does no harm. A question that is still open is dropped.
 *
 * @template T
 * @param {HTMLElement} section
 * @param {string} question
 * @param {{label: string, value: T, className?: string}[]} answers
 * @param {HTMLElement[]} controls To fill in before answering.
 * @returns {Promise<T>}
 */
export function ask(section, question, answers, ...controls) {
  const asker = document.activeElement;
  return new Promise((resolve) => {
    const buttons = answers.map(({ label, value, className = "" }) => {
      const answer = () => {
        group.remove();
        if (asker instanceof HTMLElement) asker.focus();
        resolve(value);
      };
      return button(label, answer, { className });
    });
    const group = make("fieldset", { className: "question" }, make("legend", {}, question));
    group.append(...controls, make("div", { className: "actions" }, ...buttons));
    section.querySelector(".question")?.remove();
    within(section, ".outcome").before(group);
    within(group, "input, button").focus();
  });
}

/** The section that lists the learned and added words, and adds or blocks others. */

import { engine } from "../../engine/client.js";
import { make, within } from "../../ui/dom.js";
import { markup } from "../../ui/markup.js";
import { t } from "../../ui/translate.js";
import { bindSettings } from "./controls.js";
import { attempt } from "./outcome.js";
import { row, showRows } from "./rows.js";
import { sectionOf } from "./section.js";
import { change, changeButton, inLanguage } from "./word-changes.js";

/** @import { WordList } from "../../engine/words-requests.js" */

const FIRST_ROWS = 8;
const MORE_ROWS = 100;

export class KnownWords {
  section = sectionOf(markup(`<section>
    <h2>My words</h2>
    <label class="switch">
      <span>Learn from what I type<small>Turn it off to pause. Words already learned are still
        suggested.</small></span>
      <input type="checkbox" role="switch" name="learn">
    </label>
    <form id="word-form" class="entry">
      <label><span>Find or add a word</span>
        <input id="word" type="text" required autocomplete="off" autocapitalize="none"
          autocorrect="off" spellcheck="false" enterkeyhint="search" dir="auto"></label>
      <button type="button" value="add" class="primary">Add</button>
      <button type="button" value="block">Block</button>
    </form>
    <p class="outcome" role="status"></p>
    <ul id="known" class="rows" aria-label="Learned words" tabindex="-1"></ul>
    <p id="known-note" class="note"></p>
    <button type="button" id="more-words" hidden>Show more</button>
  </section>`));

  #search = within(this.section, "#word", HTMLInputElement);
  #rows = FIRST_ROWS;

  /** @param {() => void} refresh Asks for the list again. */
  constructor(refresh) {
    const form = within(this.section, "form", HTMLFormElement);
    form.onsubmit = (event) => event.preventDefault(); // Enter only searches.
    for (const button of form.querySelectorAll("button")) {
      const enter = async () => {
        const words = await engine.call("ask", "words.split", [this.#search.value]);
        const outcome = await change(button.value === "add" ? "add" : "block", words);
        form.reset();
        refresh();
        return outcome;
      };
      button.onclick = () => form.reportValidity() && attempt(this.section, enter);
    }
    this.#search.oninput = () => {
      this.#rows = FIRST_ROWS;
      refresh();
    };
    within(this.section, "#more-words").onclick = () => {
      this.#rows += MORE_ROWS;
      refresh();
    };
    bindSettings(this.section);
  }

  get query() {
    return this.#search.value.trim();
  }

  /** One more than is shown, to tell whether there are more. */
  get limit() {
    return this.#rows + 1;
  }

  /** @param {WordList} list */
  show({ known }) {
    const rows = known.slice(0, this.#rows).map(({ word, count, misses }) =>
      row(
        [inLanguage(word), make("small", {}, describe(count, misses))],
        changeButton(this.section, "forget", word),
        changeButton(this.section, misses ? "add" : "block", word),
      ),
    );
    showRows(within(this.section, "#known"), rows);
    within(this.section, "#more-words").hidden = known.length <= this.#rows;
    const none = this.query
      ? t("None of your words matches.")
      : t("The words that you type will appear here.");
    within(this.section, "#known-note").textContent = known.length > 0 ? "" : none;
  }
}

/**
 * @param {number} count
 * @param {string} misses
 */
function describe(count, misses) {
  if (misses) return t("sounds like “{word}”", { word: misses });
  return count === 0 ? t("added by you") : t("once|{count} times", { count });
}

/** The section that makes and lists shortcuts. */

import { make, within } from "../../ui/dom.js";
import { markup } from "../../ui/markup.js";
import { attempt } from "./outcome.js";
import { row, showRows } from "./rows.js";
import { sectionOf } from "./section.js";
import { change, changeButton, inLanguage } from "./word-changes.js";

export class Shortcuts {
  section = sectionOf(markup(`<section>
    <h2>Shortcuts</h2>
    <p class="note">Type the shortcut, and its phrase is the first suggestion.</p>
    <form id="shortcut-form" class="entry">
      <label class="short"><span>Shortcut</span>
        <input id="shortcut" type="text" required autocomplete="off" autocapitalize="none"
          autocorrect="off" spellcheck="false" placeholder="tyvm" dir="auto"></label>
      <label><span>Phrase</span>
        <input id="phrase" type="text" required autocomplete="off" spellcheck="false"
          placeholder="thank you very much" dir="auto"></label>
      <button class="primary">Save</button>
    </form>
    <p class="outcome" role="status"></p>
    <ul id="shortcuts" class="rows" aria-label="Shortcuts" tabindex="-1"></ul>
  </section>`));

  constructor() {
    const form = within(this.section, "form", HTMLFormElement);
    form.onsubmit = (event) => {
      event.preventDefault();
      const [shortcut, phrase] = [...form.querySelectorAll("input")].map(({ value }) => value);
      attempt(this.section, async () => {
        const outcome = await change("define", [shortcut.trim()], phrase.trim());
        form.reset();
        return outcome;
      });
    };
  }

  /** @param {import("../../engine/words-requests.js").WordList} list */
  show({ shortcuts }) {
    const rows = shortcuts.map(([shortcut, phrase]) =>
      row(
        [inLanguage(shortcut), make("small", {}, inLanguage(phrase))],
        changeButton(this.section, "undefine", shortcut),
      ),
    );
    showRows(within(this.section, "#shortcuts"), rows);
  }
}

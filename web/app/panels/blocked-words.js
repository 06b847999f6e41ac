/** The section that lists the blocked words. */

import { within } from "../../ui/dom.js";
import { markup } from "../../ui/markup.js";
import { row, showRows } from "./rows.js";
import { sectionOf } from "./section.js";
import { changeButton, inLanguage } from "./word-changes.js";

export class BlockedWords {
  section = sectionOf(markup(`<section>
    <h2>Blocked words</h2>
    <p class="note">A blocked word is never suggested or learned. A forgotten one can be learned
      again.</p>
    <p class="outcome" role="status"></p>
    <ul id="blocked" class="rows" aria-label="Blocked words" tabindex="-1"></ul>
  </section>`));

  /** @param {import("../../engine/words-requests.js").WordList} list */
  show({ blocked }) {
    const rows = blocked.map((word) =>
      row([inLanguage(word)], changeButton(this.section, "unblock", word)),
    );
    showRows(within(this.section, "#blocked"), rows);
  }
}

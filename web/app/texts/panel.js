/** The Texts panel: new, open, rename, delete, download and print. */

import { button, make, quoted, within } from "../../ui/dom.js";
import { markup } from "../../ui/markup.js";
import { interfaceLanguage, t } from "../../ui/translate.js";
import { row, showRows } from "../panels/rows.js";
import { binnedTexts } from "./bin.js";
import { describeLength } from "./length.js";
import { newId, savedTexts, textRecord, titleOf, watchTexts } from "./library.js";
import { download } from "./output.js";

/** @import { Draft } from "./draft.js" */
/** @import { SavedText } from "./library.js" */

const DAY = /** @type {const} */ ({ day: "numeric", month: "short" });

export class TextsPanel {
  #panel;
  #draft;
  #close;
  #list;
  #outcome;
  /** @type {string[]} The rows' ids. They keep their places until the panel is opened again. */
  #order = [];

  /**
   * @param {HTMLElement} panel
   * @param {Draft} draft
   * @param {() => void} close Goes back to the text.
   */
  constructor(panel, draft, close) {
    panel.append(
      markup(`
        <section>
          <h2>Texts</h2>
          <div class="actions">
            <button type="button" id="new-text" class="primary">New text</button>
            <button type="button" id="download-text">Download</button>
            <button type="button" id="print">Print</button>
          </div>
          <p class="outcome failed" role="status"></p>
          <ul id="text-list" class="rows" aria-label="Texts" tabindex="-1"></ul>
        </section>`),
    );
    this.#panel = panel;
    this.#draft = draft;
    this.#close = close;
    this.#list = within(panel, "ul");
    this.#outcome = within(panel, ".outcome");
    within(panel, "#new-text").onclick = () => this.#open(newId());
    within(panel, "#download-text").onclick = () => download(draft.current);
    within(panel, "#print").onclick = () => print();
    watchTexts(() => panel.checkVisibility() && !this.#list.querySelector("form") && this.#draw());
  }

  show() {
    this.#order = [];
    this.#outcome.textContent = "";
    this.#draw();
  }

  #draw() {
    this.#draft.save();
    const open = this.#draft.current;
    const kept = [open, ...savedTexts().filter(({ id }) => id !== open.id)];
    const isKept = new Set(kept.filter(({ text, name }) => text || name).map(({ id }) => id));
    const deleted = binnedTexts().filter(({ id }) => !isKept.has(id));
    const texts = new Map([...kept, ...deleted].map((text) => [text.id, text]));
    const newestFirst = [...texts.values()].sort((a, b) => b.changed - a.changed);
    this.#order = [...new Set([...this.#order, ...newestFirst.map(({ id }) => id)])];
    const rows = this.#order.flatMap((id) => {
      const text = texts.get(id);
      if (!text) return [];
      return deleted.includes(text) ? this.#deletedRow(text) : this.#row(text);
    });
    showRows(this.#list, rows);
    for (const id of ["#download-text", "#print"]) {
      within(this.#panel, id, HTMLButtonElement).disabled = !open.text;
    }
  }

  /** @param {SavedText} text */
  #row(text) {
    const { id, changed } = text;
    const title = titleOf(text) || t("Empty text");
    const date = new Date(changed).toLocaleDateString(interfaceLanguage(), DAY);
    const facts = [describeLength(text.text), changed > 0 && date].filter(Boolean).join(" · ");
    const opener = button("", () => this.#open(id), { className: "opener" });
    opener.append(quoted(title), make("small", {}, facts));
    opener.ariaCurrent = id === this.#draft.id ? "true" : null;
    const rename = button(t("Rename"), () => this.#rename(text, item), {
      ariaLabel: t("Rename {title}", { title }),
    });
    const remove = button(t("Delete"), () => this.#change(() => this.#draft.delete(id)), {
      ariaLabel: t("Delete {title}", { title }),
      disabled: !text.text && !text.name,
    });
    const item = row([opener], rename, remove);
    return item;
  }

  /**
   * Where Delete was, nothing can be pressed, so a second tap does no harm.
   *
   * @param {SavedText} text
   */
  #deletedRow(text) {
    const title = titleOf(text);
    const undo = button(t("Undo"), () => this.#change(() => this.#draft.restore(text)), {
      ariaLabel: t("Undo deleting {title}", { title }),
    });
    const item = row([make("s", {}, quoted(title))], undo);
    item.append(make("span", { className: "deleted" }, t("Deleted")));
    return item;
  }

  /**
   * @param {SavedText} text
   * @param {HTMLElement} item
   */
  #rename(text, item) {
    const name = make("input", {
      type: "text",
      value: titleOf(text),
      maxLength: 60,
      dir: "auto",
      autocomplete: "off",
      spellcheck: false,
    });
    const form = make(
      "form",
      { className: "entry content" },
      make("label", {}, make("span", {}, t("Name")), name),
      make("button", { className: "primary" }, t("Save")),
      button(t("Cancel"), () => this.#draw()),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      const record = textRecord(text.id);
      const isUnchanged = name.value === titleOf(text);
      if (!isUnchanged) record.write({ ...record.read(), name: name.value.trim() });
      this.#draw();
    };
    item.replaceChildren(form);
    name.select();
    name.focus();
  }

  /** @param {() => void} action */
  #change(action) {
    action();
    this.#draw();
  }

  /** @param {string} id */
  #open(id) {
    if (this.#draft.open(id)) return this.#close();
    this.#outcome.textContent = t(
      "The open text cannot be saved, so it stays open. Download it and clear it first.",
    );
  }
}

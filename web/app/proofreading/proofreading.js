/** Underlines likely mistakes. A tap on one, or F7, shows its repairs. Only a pick changes text. */

import { engine } from "../../engine/client.js";
import { loadStyles } from "../../ui/dom.js";
import { MarkLayer } from "../../ui/marks.js";
import { errorText, t } from "../../ui/translate.js";
import { toast } from "../shared/notices.js";
import { settings } from "../shared/settings.js";
import { Checker } from "./checker.js";
import { RepairMenu } from "./menu.js";

/** @import { Controller } from "../../field/controller.js" */
/** @import { Mistake } from "./checker.js" */

const KEY = "F7";
/** Pixels by which a finger may miss the word. */
const REACH = 12;

/**
 * @param {HTMLTextAreaElement} field
 * @param {Controller} controller
 */
export async function setUpProofreading(field, controller) {
  await loadStyles(new URL("proofreading.css", import.meta.url));
  new Proofreading(field, controller);
}

class Proofreading {
  #field;
  #controller;
  #layer;
  #menu;
  #checker;
  #isOn = false;
  #visits = 0;
  /** @type {Mistake[]} Those that are underlined. */
  #shown = [];
  /** @type {Set<string>} Until the page is closed. */
  #ignored = new Set();

  /**
   * @param {HTMLTextAreaElement} field
   * @param {Controller} controller
   */
  constructor(field, controller) {
    this.#field = field;
    this.#controller = controller;
    this.#layer = new MarkLayer(field, "misspelled");
    this.#menu = new RepairMenu(field);
    this.#checker = new Checker(field, engine, () => this.#draw());
    this.#watchField();
    this.#watchEngine();
    settings.follow(({ proofread }) => proofread === this.#isOn || this.#turn(proofread));
  }

  #watchField() {
    const field = this.#field;
    field.addEventListener("input", () => this.#edited(field.selectionEnd));
    field.addEventListener("replaced", () => this.#edited(-1));
    field.addEventListener("click", (event) => this.#tapped(event));
    field.addEventListener("blur", () => this.#leaveWord());
    field.addEventListener("wheel", () => this.#menu.close(), { passive: true });
    document.addEventListener("selectionchange", () => {
      if (field.selectionEnd !== this.#checker.typingAt) this.#leaveWord();
    });
    // Before the field's own keys, so that Escape closes only the menu.
    addEventListener("keydown", (event) => this.#pressed(event), { capture: true });
  }

  #watchEngine() {
    engine.listen(({ kind }) => {
      if (!this.#isOn) return;
      // Typing changes the words all the time. What matters is a change made in a panel or a tab.
      const isElsewhere = document.activeElement !== this.#field || !document.hasFocus();
      if (kind === "model" || (kind === "words" && isElsewhere)) this.#checker.forget();
      else if (kind === "neural" || kind === "refined") this.#checker.checkSoon();
    });
  }

  /** @param {boolean} isOn */
  #turn(isOn) {
    this.#isOn = isOn;
    this.#checker.mistakes = [];
    this.#checker.typingAt = -1;
    this.#checker.follow();
    if (isOn) this.#checker.forget();
    else this.#checker.stop();
    this.#draw();
  }

  /** @param {number} typingAt */
  #edited(typingAt) {
    if (!this.#isOn) return;
    this.#menu.close();
    const start = this.#checker.follow();
    const isInWord = /[\p{L}\p{M}\p{N}'’]/u.test(this.#field.value[typingAt - 1] ?? "");
    this.#checker.typingAt = isInWord ? typingAt : -1;
    // An edit further on moves no underline, and a long text is slow to lay out again.
    const last = this.#shown.at(-1);
    if (last && !/\s/.test(this.#field.value.slice(last.end, start))) this.#draw(true);
  }

  #leaveWord() {
    if (this.#checker.typingAt < 0) return;
    this.#checker.typingAt = -1;
    this.#checker.checkSoon();
    this.#draw();
  }

  /** @param {boolean} hasMoved Whether the text has changed around the underlines. */
  #draw(hasMoved = false) {
    const was = this.#shown;
    const { mistakes, typingAt } = this.#checker;
    this.#shown = mistakes.filter(
      (each) =>
        !(each.start <= typingAt && typingAt <= each.end) &&
        !this.#ignored.has(this.#wordOf(each).toLowerCase()),
    );
    const isSame =
      was.length === this.#shown.length &&
      this.#shown.every(({ start, end }, i) => start === was[i].start && end === was[i].end);
    if (hasMoved || !isSame) this.#layer.show(this.#shown);
  }

  /** @param {MouseEvent} event */
  #tapped({ clientX: x, clientY: y }) {
    const { selectionStart: from, selectionEnd: to } = this.#field;
    this.#leaveWord();
    const index = this.#shown.findIndex(({ start, end }) => start <= from && to <= end);
    if (index < 0) return;
    const { left, right, top, bottom } = this.#layer.boxOf(index);
    const miss = Math.max(left - x, x - right, top - y, y - bottom);
    if (miss <= REACH) this.#offer(this.#shown[index], false);
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { key, target, shiftKey } = event;
    const isInText = target === this.#field;
    if (key === KEY && this.#isOn && (isInText || this.#menu.isOpen)) {
      this.#visitNext(shiftKey, !isInText).catch((error) => toast(errorText(error)));
    } else if (!isInText || !this.#menu.isOpen) return;
    else if (key === "ArrowDown") this.#menu.focus();
    else if (key === "Escape") this.#menu.close();
    else return this.#menu.close();
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * Go to the mistake at the caret, or else the next one, and round again from the start.
   *
   * @param {boolean} backwards
   * @param {boolean} skips Whether the one at the caret has been seen.
   */
  async #visitNext(backwards, skips) {
    this.#menu.close();
    this.#leaveWord();
    const { value, selectionEnd: caret } = this.#field;
    const visit = ++this.#visits;
    // An answer from the neural model cuts a check short.
    for (let isChecked = false; !isChecked; ) {
      isChecked = await this.#checker.check();
      if (value !== this.#field.value || visit !== this.#visits || !this.#isOn) return;
    }
    const shown = this.#shown;
    const next = backwards
      ? (shown.findLast(({ end }) => end < caret) ?? shown.at(-1))
      : (shown.find(({ end }) => end >= caret + Number(skips)) ?? shown[0]);
    if (!next) return toast(t("No mistakes were found."));
    this.#field.setSelectionRange(next.end, next.end);
    const { top, bottom } = this.#layer.boxOf(shown.indexOf(next));
    const view = this.#field.getBoundingClientRect();
    if (top < view.top || bottom > view.bottom) {
      this.#field.scrollTop += top - view.top - view.height / 3;
    }
    await this.#offer(next, true);
  }

  /**
   * @param {Mistake} mistake
   * @param {boolean} takesFocus
   */
  async #offer(mistake, takesFocus) {
    const { start, end } = mistake;
    const { value, selectionEnd: caret } = this.#field;
    const repairs = await this.#checker.repairs(mistake).catch(() => []);
    const index = () => this.#shown.findIndex((each) => each.start === start);
    if (value !== this.#field.value || caret !== this.#field.selectionEnd || index() < 0) return;
    const word = this.#wordOf(mistake);
    let lastBox = new DOMRect();
    const box = () => (lastBox = index() < 0 ? lastBox : this.#layer.boxOf(index()));
    const onRepair = (/** @type {string} */ repair) => {
      this.#controller.replace(start, end, repair, { typed: true });
    };
    const onAdd = mistake.isWord ? undefined : () => this.#add(word);
    const onIgnore = () => {
      this.#ignored.add(word.toLowerCase());
      this.#draw();
    };
    this.#menu.open({ word, repairs, onRepair, onAdd, onIgnore }, box);
    if (takesFocus) this.#menu.focus();
  }

  /** @param {string} word */
  async #add(word) {
    try {
      await engine.call("changeWords", "add", word);
      this.#checker.forget();
      toast(t("“{word}” is now in your words.", { word }));
      await this.#checker.check();
    } catch (error) {
      toast(errorText(/** @type {Error} */ (error)));
    }
  }

  /** @param {Mistake} mistake */
  #wordOf({ start, end }) {
    return this.#field.value.slice(start, end);
  }
}

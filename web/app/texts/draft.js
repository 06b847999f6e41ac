/** The text that is open: saved as it is typed, and the same in all tabs that have it open. */

import { changeBetween } from "../../field/change.js";
import { StoredRecord } from "../../storage/record.js";
import { lastInBin, putInBin, takeFromBin } from "./bin.js";
import { EMPTY, FIRST_ID, textRecord, watchTexts } from "./library.js";
import { mergeEdits } from "./merge.js";

/** @import { Controller } from "../../field/controller.js" */
/** @import { SavedText } from "./library.js" */

// A save writes the whole text, so the longer the draft, the longer a save waits.
const CHARACTERS_PER_MS_OF_WAIT = 300;

/** A new tab opens the text that was last opened. A tab that is reloaded keeps its own. */
const lastOpened = new StoredRecord("open", { id: FIRST_ID }, { merge: (mine) => mine });
const openedHere = new StoredRecord("open-here", { id: "" }, { area: "sessionStorage" });

/** Sends "replaced" on the field whenever it changes the text without an "input" event. */
export class Draft {
  id = openedHere.read().id || lastOpened.read().id;
  #field;
  #controller;
  /** The text as this tab last read or wrote it. */
  #stored = "";
  /** @type {string | undefined} A text that the browser refused, and may yet store. */
  #refused;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {HTMLTextAreaElement} field
   * @param {Controller} controller
   */
  constructor(field, controller) {
    this.#field = field;
    this.#controller = controller;
    this.#load();
    field.addEventListener("input", () => this.#followEdit());
    field.addEventListener("blur", () => this.save());
    // A tab that was frozen or kept for the Back button may have missed another's changes.
    document.addEventListener("visibilitychange", () => this.save());
    addEventListener("pagehide", () => this.save());
    addEventListener("beforeunload", (event) => this.save() || event.preventDefault());
    watchTexts(() => this.save());
  }

  /** @returns {SavedText} */
  get current() {
    return { ...textRecord(this.id).read(), id: this.id, text: this.#field.value };
  }

  /**
   * @param {string} id
   * @returns {boolean} False if the text in hand cannot be saved, and so must stay.
   */
  open(id) {
    if (id === this.id) return true;
    if (!this.save()) return false;
    this.#controller.finish();
    this.id = id;
    this.#replace("");
    this.#stored = "";
    this.#load();
    this.#controller.beginAnew();
    lastOpened.write({ id });
    return true;
  }

  /** Empty the text, so that Undo brings it back, even after a reload. */
  clear() {
    this.#controller.finish();
    putInBin(this.current);
    this.#controller.replace(0, this.#field.value.length, "");
  }

  /** Put back what was last cleared, above any text. Says whether there was anything. */
  bringBack() {
    const cleared = lastInBin(this.id);
    if (cleared) this.restore(cleared);
    return cleared !== undefined;
  }

  /** @param {string} id Of any text. It goes to the bin. */
  delete(id) {
    this.save();
    putInBin(id === this.id ? this.current : { id, ...textRecord(id).read() });
    if (id === this.id) this.#replace("");
    if (textRecord(id).write(EMPTY) && id === this.id) this.#stored = "";
  }

  /** @param {SavedText} removed From the bin. Whatever has been written in its place stays. */
  restore(removed) {
    this.save();
    const isOpen = removed.id === this.id;
    const record = textRecord(removed.id);
    const now = isOpen ? this.current : record.read();
    const text = now.text.includes(removed.text)
      ? now.text
      : [removed.text, now.text].filter(Boolean).join("\n");
    if (isOpen) this.#replace(text);
    const isSaved = record.write({ text, name: now.name || removed.name, changed: removed.changed });
    if (isOpen) this.#noteWrite(text, isSaved);
    if (isOpen || isSaved) takeFromBin(removed);
  }

  /** Take in other tabs' edits and store ours. Says whether the text is now safe. */
  save() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const record = textRecord(this.id);
    const { text: theirs, name } = record.read();
    // Storage that was emptied, or that a newer version wrote, is no reason to empty the page.
    if (theirs !== this.#stored && theirs !== this.#refused && record.isReadable()) {
      if (theirs === "") putInBin(this.current);
      this.#replace(mergeEdits(this.#stored, this.#field.value, theirs));
    }
    this.#stored = theirs;
    const text = this.#field.value;
    if (text !== theirs || this.#refused !== undefined) {
      this.#noteWrite(text, record.write({ text, name, changed: Date.now() }));
    }
    return this.#stored === text;
  }

  #load() {
    this.save();
    this.#field.scrollTop = this.#field.scrollHeight;
    openedHere.write({ id: this.id });
  }

  #followEdit() {
    this.#noteReturn();
    const delay = this.#stored.length / CHARACTERS_PER_MS_OF_WAIT;
    this.#timer ??= setTimeout(() => this.save(), delay);
  }

  /** A cleared text that has come back some other way must not come back twice. */
  #noteReturn() {
    const cleared = lastInBin(this.id);
    if (cleared?.text && cleared.text === this.#field.value) takeFromBin(cleared);
  }

  /**
   * @param {string} text
   * @param {boolean} isSaved
   */
  #noteWrite(text, isSaved) {
    if (isSaved) this.#stored = text;
    this.#refused = isSaved ? undefined : text;
  }

  /** @param {string} text */
  #replace(text) {
    const { value, selectionEnd } = this.#field;
    const { start, wasEnd, isEnd } = changeBetween(value, text);
    this.#field.setRangeText(text.slice(start, isEnd), start, wasEnd, "preserve");
    if (selectionEnd === value.length) this.#field.setSelectionRange(text.length, text.length);
    this.#noteReturn();
    this.#controller.refresh();
    this.#field.dispatchEvent(new Event("replaced"));
  }
}

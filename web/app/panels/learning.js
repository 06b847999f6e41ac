/** The section that learns from the files that the user chooses. */

import { engine } from "../../engine/client.js";
import { within } from "../../ui/dom.js";
import { markup } from "../../ui/markup.js";
import { errorText, t } from "../../ui/translate.js";
import { chooseWriters, kindName, readFile } from "./file-reading.js";
import { attempt, firstFew, unlessUnsaved } from "./outcome.js";
import { chooseFiles, sectionOf } from "./section.js";

/** @import { Read } from "./file-reading.js" */

const PROGRESS_EVERY_MS = 100;
const ENTRIES_AT_ONCE = 100;

const section = sectionOf(markup(`<section>
  <h2>Learn from my writing</h2>
  <p class="note">Choose letters or notes that you wrote, your e-mail, a WhatsApp or Telegram
    export, a Gboard dictionary or a list of words. They are read on this device. You can keep
    typing meanwhile.</p>
  <div class="actions">
    <button type="button" id="learn">Choose a file…</button>
    <progress id="learn-progress" aria-label="Learning" hidden></progress>
    <button type="button" id="learn-stop" hidden>Stop</button>
  </div>
  <input type="file" id="learn-file" multiple hidden>
  <p class="outcome" role="status"></p>
</section>`));
const opener = within(section, "#learn", HTMLButtonElement);
const stop = within(section, "#learn-stop");
const progress = within(section, "#learn-progress", HTMLProgressElement);

/** @param {() => Promise<void>} onLearned */
export function learningSection(onLearned) {
  chooseFiles(section, "#learn", (files) =>
    attempt(section, async () => {
      showBusy(true);
      try {
        return await new Sitting().learn(files);
      } finally {
        showBusy(false);
        await onLearned();
      }
    }),
  );
  return section;
}

/** @param {boolean} busy */
function showBusy(busy) {
  const hadFocus = document.activeElement === (busy ? opener : stop);
  opener.disabled = busy;
  progress.hidden = stop.hidden = !busy;
  progress.removeAttribute("value");
  if (hadFocus) (busy ? stop : opener).focus();
}

/** The learning of one choice of files. Stop, an erasure or a change of language ends it. */
class Sitting {
  #stopped = false;
  #era = 0;
  /** @type {string[]} What became of each file. */
  #lines = [];

  /** @param {File[]} chosen */
  async learn(chosen) {
    stop.onclick = () => {
      this.#stopped = true;
      engine.send("closeReader");
      // An open question is answered with its last button, which cancels.
      [...section.querySelectorAll(".question button")].at(-1)?.dispatchEvent(new Event("click"));
    };
    this.#era = await engine.call("wordsEra");
    const files = await this.#read(chosen);
    if (files.length === 0 && this.#lines.length > 0) throw new Error(this.#lines.join("\n"));
    const writers = this.#stopped ? undefined : await chooseWriters(section, files);
    if (!writers || files.length === 0) return t("Nothing was learned.");

    const texts = files.map((file) => file.texts.filter(({ writer }) => writers.has(writer)));
    const length = texts.flat().reduce((sum, { text }) => sum + text.length, 1);
    Object.assign(progress, { max: length, value: 0 });
    for (const [place, file] of files.entries()) {
      const line = await this.#take(file, texts[place]);
      if (this.#stopped) break;
      this.#lines.push(line);
    }
    if (this.#stopped) {
      if (this.#era !== (await engine.call("wordsEra"))) return t("Stopped.");
      this.#lines.push(t("Stopped. What was read so far is learned."));
    }
    return unlessUnsaved(this.#lines.join("\n"), await engine.call("saveWords"));
  }

  /** @param {File[]} chosen One that cannot be read does not hold back the others. */
  async #read(chosen) {
    /** @type {Read[]} */
    const files = [];
    for (const file of chosen) {
      if (this.#stopped) break;
      try {
        const contents = await readFile(section, file);
        files.push(...contents.files);
        if (contents.skipped.length === 0) continue;
        const leftOut = { name: file.name, names: firstFew(contents.skipped) };
        this.#lines.push(t("These files in {name} were left out: {names}", leftOut));
      } catch (error) {
        if (!this.#stopped) this.#lines.push(errorText(error));
      }
    }
    engine.send("closeReader");
    return files;
  }

  /**
   * @param {Read} file
   * @param {Read["texts"]} texts Those of them that the user wrote.
   */
  async #take(file, texts) {
    const { name, kind, words, shortcuts } = file;
    if (words.length + shortcuts.length > 0) return this.#enter(file);
    if (texts.length === 0) return t("Nothing in {name} was written by you.", { name });
    const text = texts.map((each) => each.text).join("\n");
    const goal = progress.value + text.length;
    await engine.call("beginLearning", text, this.#era);
    for (let left = text.length; left > 0; ) {
      await new Promise((resolve) => setTimeout(resolve, PROGRESS_EVERY_MS));
      left = await engine.call("followLearning", { stop: this.#stopped });
      progress.value = goal - left;
    }
    this.#stopped ||= this.#era !== (await engine.call("wordsEra"));
    return t("Learned from {name}, read as {kind}.", { name, kind: kindName(kind) });
  }

  /** @param {Read} file A dictionary. */
  async #enter({ name, words, shortcuts }) {
    const taken = { words: 0, shortcuts: 0 };
    const longest = Math.max(words.length, shortcuts.length);
    for (let start = 0; start < longest && !this.#stopped; start += ENTRIES_AT_ONCE) {
      const end = start + ENTRIES_AT_ONCE;
      const some = { words: words.slice(start, end), shortcuts: shortcuts.slice(start, end) };
      const more = await engine.call("enterWords", some, this.#era);
      if (!more) this.#stopped = true;
      taken.words += more?.words ?? 0;
      taken.shortcuts += more?.shortcuts ?? 0;
    }
    const added = t("Added {words} and {shortcuts} from {name}.", {
      name,
      words: t("{count} word|{count} words", { count: taken.words }),
      shortcuts: t("{count} shortcut|{count} shortcuts", { count: taken.shortcuts }),
    });
    const count = words.length + shortcuts.length - taken.words - taken.shortcuts;
    const left = t("Left out as blocked, already in use or not fitting: {count}.", { count });
    return count > 0 ? `${added} ${left}` : added;
  }
}

/** Settings for what is suggested, and how it is picked. */

import { make, within } from "../../ui/dom.js";
import { markup } from "../../ui/markup.js";

const COUNTS = ["3", "4", "5", "6", "7", "8", "9", "10"];

export function suggestionsSection() {
  const section = markup(`
    <section>
      <h2>Suggestions</h2>
      <fieldset class="choices counts"><legend>How many</legend></fieldset>
      <fieldset class="choices page-only">
        <legend>Where</legend>
        <label><input type="radio" name="display" value="bar">Under the text</label>
        <label><input type="radio" name="display" value="list">List at the cursor</label>
        <label><input type="radio" name="display" value="inline">Grey text</label>
      </fieldset>
      <label class="switch">
        <span>Suggest phrases<small>One pick adds several words. Its key is F4.</small></span>
        <input type="checkbox" role="switch" name="phrases">
      </label>
      <label class="switch">
        <span>Add a space after a pick<small>Punctuation still joins the word.</small></span>
        <input type="checkbox" role="switch" name="space">
      </label>
      <label class="switch">
        <span>Automatic capitals<small>A word picked at the start of a sentence gets one.</small></span>
        <input type="checkbox" role="switch" name="capitals">
      </label>
      <label class="switch">
        <span>Pick with number keys<small>To type a digit, press Esc first.</small></span>
        <input type="checkbox" role="switch" name="numberKeys">
      </label>
    </section>`);
  const counts = COUNTS.map((value) =>
    make("label", {}, make("input", { type: "radio", name: "count", value }), value),
  );
  section.querySelector(".counts")?.append(...counts);
  const tab = tabChoices();
  tab.classList.add("page-only");
  section.querySelector(".page-only")?.after(tab);
  return section;
}

export function tabChoices() {
  const choices = markup(`
    <fieldset class="choices">
      <legend>The Tab key picks</legend>
      <label><input type="radio" name="tab" value="always">Always</label>
      <label><input type="radio" name="tab" value="word">In an unfinished word</label>
      <label><input type="radio" name="tab" value="highlighted">Only when highlighted</label>
    </fieldset>`);
  return within(choices, "fieldset");
}

export function spellingSection() {
  return markup(`
    <section class="page-only">
      <h2>Spelling</h2>
      <label class="switch">
        <span>Underline likely mistakes<small>They are found on this device.</small></span>
        <input type="checkbox" role="switch" name="proofread">
      </label>
      <label class="switch">
        <span>
          Use the browser’s spell-check
          <small>Some browsers send your text to a server to check it.</small>
        </span>
        <input type="checkbox" role="switch" name="spellcheck">
      </label>
    </section>`);
}

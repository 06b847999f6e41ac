/** The Sites panel: where Foreword is on, and how it behaves there. */

import { row, showRows } from "../../web/app/panels/rows.js";
import { tabChoices } from "../../web/app/settings/suggestions.js";
import { button, quoted, within } from "../../web/ui/dom.js";
import { markup } from "../../web/ui/markup.js";
import { onLanguage, t } from "../../web/ui/translate.js";
import { manner } from "../manner.js";
import { sitesOn, watchSites } from "../sites.js";

const sections = within(
  markup(`<div>
    <section>
      <h2>Where Foreword is on</h2>
      <p class="note">To turn it on for a site, go there and press Foreword’s button in the
        browser’s toolbar. Press it again to turn it off.</p>
      <p id="shortcut" class="note"></p>
      <ul class="rows" tabindex="-1"></ul>
    </section>
    <section>
      <h2>On those sites</h2>
      <fieldset class="choices">
        <legend>Where</legend>
        <label><input type="radio" name="display" value="list">List at the cursor</label>
        <label><input type="radio" name="display" value="bar">Under the text</label>
      </fieldset>
    </section>
  </div>`),
  "div",
);
sections.lastElementChild?.append(tabChoices());

/** @param {HTMLElement} panel */
export function show(panel) {
  panel.append(sections);
  showSites();
}

async function showSites() {
  const [sites, [{ shortcut }]] = await Promise.all([sitesOn(), chrome.commands.getAll()]);
  within(sections, "#shortcut").textContent = shortcut
    ? t("The keys {shortcut} do the same.", { shortcut })
    : "";
  const rows = sites.sort().map(siteRow);
  if (rows.length === 0) rows.push(row([t("It is not on anywhere yet.")]));
  showRows(within(sections, "ul"), rows);
}

/** @param {string} pattern */
function siteRow(pattern) {
  const name = pattern.replace(/^https:\/\/|\/\*$/g, "");
  const turnOff = () => chrome.permissions.remove({ origins: [pattern] });
  const label = t("Turn off");
  return row([quoted(name)], button(label, turnOff, { ariaLabel: `${label}: ${name}` }));
}

function showManner() {
  for (const input of sections.querySelectorAll("input")) {
    input.checked = Reflect.get(manner.current, input.name) === input.value;
    input.onchange = () => manner.change({ [input.name]: input.value });
  }
}

watchSites(showSites);
onLanguage(showSites);
manner.follow(showManner);

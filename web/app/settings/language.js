/** Choosing the language: in Settings, and above the sheet. */

import { engine } from "../../engine/client.js";
import { make, within } from "../../ui/dom.js";
import { markup } from "../../ui/markup.js";
import { errorText } from "../../ui/translate.js";
import { chooseLanguage, languageChoices } from "../shared/language.js";

/**
 * @param {HTMLSelectElement} select
 * @param {HTMLElement} holder Is shown only if the site has languages to choose from.
 * @param {(message: string) => void} say Given what went wrong, or "" once all is well.
 */
export async function offerLanguages(select, holder, say) {
  const choices = await languageChoices();
  let pending = 0;

  function show() {
    if (pending > 0) return;
    const { model } = engine;
    select.ariaBusy = null;
    const options = choices.map(({ code, name }) =>
      make("option", { value: code, lang: code }, name),
    );
    // A model that the user opened stands in the list for as long as it is in use.
    if (model && !model.shipped) options.push(make("option", { value: "" }, model.name));
    select.replaceChildren(...options);
    select.value = model?.shipped ?? engine.language;
    holder.hidden = choices.length < 2;
  }

  select.onchange = async () => {
    if (!select.value) return;
    pending += 1;
    select.ariaBusy = "true";
    say(await chooseLanguage(select.value).then(() => "", errorText));
    pending -= 1;
    show();
  };
  engine.listen(({ kind }) => kind === "model" && show());
  show();
}

export function languageSection() {
  const fragment = markup(`
    <section hidden>
      <h2>Language</h2>
      <label class="select">
        <span>For suggestions and menus</span><select translate="no"></select>
      </label>
      <p class="outcome failed" role="status"></p>
    </section>`);
  const outcome = within(fragment, ".outcome");
  const select = within(fragment, "select", HTMLSelectElement);
  offerLanguages(select, within(fragment, "section"), (message) => (outcome.textContent = message));
  return fragment;
}

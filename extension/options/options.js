/** The options page: the sites that are on, and the writing page's own My words and Settings. */

import "../../web/app/shared/appearance.js";

import { followLanguage } from "../../web/app/shared/language.js";
import { watchStorage } from "../../web/app/shared/storage-notices.js";
import { engine } from "../../web/engine/client.js";
import { byId } from "../../web/ui/dom.js";
import { translateMarkup } from "../../web/ui/markup.js";

/** @type {Record<string, () => Promise<{show(panel: HTMLElement): void}>>} */
const PANELS = {
  sites: () => import("./sites-panel.js"),
  words: () => import("../../web/app/panels/words.js"),
  settings: () => import("../../web/app/panels/settings.js"),
};

/** The address names the panel, so that it outlasts a reload. */
async function showPanel() {
  const name = Object.keys(PANELS).find((each) => location.hash === `#/${each}`) ?? "sites";
  for (const each of Object.keys(PANELS)) {
    byId(each).hidden = each !== name;
    tabOf(each).ariaCurrent = each === name ? "true" : null;
  }
  (await PANELS[name]()).show(byId(name));
}

/** @param {string} name */
function tabOf(name) {
  return /** @type {HTMLElement} */ (document.querySelector(`[data-panel=${name}]`));
}

translateMarkup(document.body);
followLanguage();
watchStorage();
engine.start();
for (const name of Object.keys(PANELS)) tabOf(name).onclick = () => location.replace(`#/${name}`);
addEventListener("hashchange", showPanel);
showPanel();

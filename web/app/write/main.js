/** The writing page: the same field that any page can have, with texts and tools around it. */

import "./arrive.js";

import { engine } from "../../engine/client.js";
import { SuggestingField } from "../../field/field.js";
import { byId } from "../../ui/dom.js";
import { translateMarkup } from "../../ui/markup.js";
import { offerLanguages } from "../settings/language.js";
import { toast } from "../shared/notices.js";
import { settings } from "../shared/settings.js";
import { watchStorage } from "../shared/storage-notices.js";
import { Draft } from "../texts/draft.js";
import { setUpPrinting } from "../texts/output.js";
import { countKeystrokes, countWords } from "./counts.js";
import { setUpEcho } from "./echo.js";
import { showKeyHints } from "./hints.js";
import { followModel } from "./model.js";
import { offerNeural } from "./neural-offer.js";
import { setUpPanels } from "./panels.js";
import { ReadAloud } from "./read-aloud.js";
import { showOfflineState } from "./status.js";
import { setUpTools } from "./tools.js";
import { fitVisibleScreen, reportRoom } from "./viewport.js";

const text = byId("text", HTMLTextAreaElement);
const language = byId("language", HTMLSelectElement);

translateMarkup(document.body);
watchStorage(text);
const { controller } = new SuggestingField(text, engine, {
  container: byId("suggestions"),
  history: true,
});
const draft = new Draft(text, controller);

settings.follow(({ count, display, phrases, tab, space, capitals, numberKeys, learn }) => {
  controller.update({ count, display, phrases, tab, space, capitals, numberKeys, learn });
});
settings.follow(({ spellcheck }) => {
  text.spellcheck = spellcheck;
  text.setAttribute("autocorrect", spellcheck ? "on" : "off");
  const chrome = document.querySelector("meta[name=theme-color]");
  chrome?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
});

followModel(text);
setUpTools(text, controller, draft);
setUpEcho(text, controller, new ReadAloud(text));
setUpPrinting(text);
setUpPanels(text, draft);
showKeyHints(byId("keys"));
countWords(byId("length"), text);
countKeystrokes(byId("saved"), controller);
fitVisibleScreen();
reportRoom(byId("paper"));
offerLanguages(language, language, (problem) => problem && toast(problem));
offerNeural(byId("neural"));
showOfflineState(byId("offline"));
byId("not-started").remove();
engine.settled
  .then(() => import("../proofreading/proofreading.js"))
  .then(({ setUpProofreading }) => setUpProofreading(text, controller));

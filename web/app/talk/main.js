/** Talk: a conversation by touch, gaze or switch. */

import "../shared/start.js";

import { engine } from "../../engine/client.js";
import { keepOffline } from "../../offline.js";
import { byId } from "../../ui/dom.js";
import { translateMarkup } from "../../ui/markup.js";
import { onLanguage, t } from "../../ui/translate.js";
import { rememberView } from "../shared/view.js";
import { methodScreen } from "./access-screens.js";
import { followAlphabet } from "./alphabets.js";
import { reportConditions } from "./conditions.js";
import { showFixedKeys } from "./fixed-keys.js";
import { startInput } from "./input.js";
import { message } from "./message.js";
import { preferences } from "./preferences.js";
import { screens } from "./screens.js";
import { messageScreen } from "./typing.js";

byId("not-started").remove();
translateMarkup(document.body);
// Someone who only has a look must not be brought back here.
preferences.kept.follow(({ method }) => method && rememberView("talk"));

showFixedKeys();
screens.open(() => (preferences.current.method ? messageScreen() : methodScreen()));
startInput();
reportConditions();

onLanguage(() => {
  document.title = t("Talk with Foreword");
  screens.redraw();
});
followAlphabet(() => screens.redraw());
engine.listen(({ kind }) => {
  // Settings give the reason why the neural model has stopped.
  if (kind === "neural" && engine.neural.reason && screens.name === "settings") screens.redraw();
  if (kind !== "model" || !engine.model) return;
  if (message.field.lang && message.field.lang !== engine.model.language) message.forgetTurns();
  Object.assign(message.field, { lang: engine.model.language, dir: engine.model.direction });
  if (screens.name === "settings") screens.redraw();
});
// Only once Python has its files, or a first visit would download them twice.
engine.settled.then(() => keepOffline(({ kind }) => (byId("talk").dataset.offline = kind)));

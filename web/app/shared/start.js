/** Runs before the rest of a view has loaded, because starting Python takes longest. */

import { engine } from "../../engine/client.js";
import "./appearance.js";
import { followLanguage, wantedLanguages } from "./language.js";
import { settings } from "./settings.js";

engine.start({ model: settings.current.model, language: wantedLanguages() });
engine.send("keepWords");
followLanguage();

let neuralWanted = false;
settings.follow(({ neural }) => {
  if (neural !== neuralWanted) engine.send("useNeural", (neuralWanted = neural));
});

/** Suggestions in one of a page's fields: the usual controller, behind a guard. */

import { control } from "../../web/field/connect.js";
import { surfaceFor } from "../../web/field/surfaces/choose.js";
import { setLanguage } from "../../web/ui/translate.js";
import { RemoteEngine } from "../remote-engine.js";
import { GuardedSurface } from "./guard.js";
import { SealedList } from "./list.js";
import { shared } from "./shared.js";

/** @import { Controller } from "../../web/field/controller.js" */
/** @import { Setup } from "../protocol.js" */

/** @type {Setup["options"]} Until the host has spoken. It refuses what is not to be learned. */
let options = { learn: true };
/** @type {Controller | undefined} */
let active;

const engine = new RemoteEngine((setup) => {
  setLanguage(setup.language, setup.texts);
  options = setup.options;
  active?.update(options);
});

shared.suggestIn = (field, typed, signal) => {
  const surface = new GuardedSurface(surfaceFor(field, signal), typed, signal);
  const { controller, keys } = control(surface, engine, { ...options, guarded: true }, signal);
  new SealedList({ surface, controller, keys, engine }, signal);
  active = controller;
  signal.addEventListener("abort", () => (active = undefined));
  if (typed) controller.lastAct = "typed";
  controller.start();
};
shared.letGo = () => engine.stop();
// The browser closes the port of a page that it keeps for the Back button, and does not say so.
addEventListener("pagehide", () => {
  active?.rest();
  queueMicrotask(() => engine.stop());
});

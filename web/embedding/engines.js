/** The engines of a host's page. Fields that ask for the same model share one, and its worker. */

import { Engine } from "../engine/client.js";
import { notOnSite } from "../engine/site/languages.js";
import { baseLanguage } from "../ui/tags.js";
import { errorText } from "../ui/translate.js";

/** @import { Refusal } from "../engine/refusal.js" */
/** @import { ModelOptions } from "../foreword.js" */

/** @type {Map<string, ChosenEngine>} */
const engines = new Map();
/** @type {string | undefined} */
let defaultAssets;

/** @param {string} assets For code that was bundled, and so no longer lies beside its files. */
export function setDefaultAssets(assets) {
  defaultAssets = assets;
}

/** @param {ModelOptions} options */
export function engineFor({ assets = defaultAssets, model, language = "" }) {
  const absolute = (/** @type {string | URL} */ address) => new URL(address, document.baseURI).href;
  const folder = absolute(assets ?? new URL("..", import.meta.url)).replace(/\/?$/, "/");
  const choice = { folder, modelUrl: model ? absolute(model) : "", language };
  const key = JSON.stringify(choice);
  const engine = engines.get(key) ?? new ChosenEngine(choice);
  engines.set(key, engine);
  return engine;
}

/** An engine that knows what to start with, whoever starts it. */
export class ChosenEngine extends Engine {
  folder;
  /** @type {Promise<{language: string}>} Rejects if there will be no suggestions. */
  ready;
  #choice;
  #wantsNeural = false;
  /** @type {Refusal | undefined} */
  #mismatch;

  /** @param {{folder: string, modelUrl: string, language: string}} choice */
  constructor(choice) {
    super({ assets: choice.folder });
    this.folder = choice.folder;
    this.#choice = choice;
    this.ready = new Promise((resolve, reject) => {
      this.listen(({ kind, error }) => {
        if (kind === "model") this.#checkLanguage();
        if (kind === "failed") reject(this.#mismatch ?? error);
        else if (kind === "model") resolve({ language: this.model?.language ?? "" });
      });
    });
    this.ready.catch(() => {}); // A host need not listen.
  }

  get failure() {
    return this.#mismatch ? errorText(this.#mismatch) : super.failure;
  }

  start() {
    if (this.started) return;
    const { modelUrl, language } = this.#choice;
    super.start({ modelUrl, language: language || document.documentElement.lang });
    if (this.#wantsNeural) this.send("useNeural", true);
  }

  /** The download waits until the engine starts. */
  wantNeural() {
    if (this.started && !this.#wantsNeural) this.send("useNeural", true);
    this.#wantsNeural = true;
  }

  /** Another language may stand in for the page's, but never for one that was asked for. */
  #checkLanguage() {
    const { language } = this.#choice;
    if (!language || baseLanguage(language) === baseLanguage(this.model?.language ?? "")) return;
    this.#mismatch = notOnSite(language);
    this.model = undefined;
    this.stop();
  }
}

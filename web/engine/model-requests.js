/** Which model is in use: one of the site's, or one that the user opened. */

import { keepModel, readModel } from "./models.js";
import { Refusal } from "./refusal.js";
import { languageGroup, modelPath, nearestLanguage, notOnSite } from "./site/languages.js";
import { bytesOf } from "./site/packed.js";
import { inTurn } from "./turns.js";

/** @import { Bridge } from "./bridge.js" */
/** @import { ModelInUse, Tell } from "./protocol.js" */
/** @import { Site } from "./site/site.js" */
/** @import { StoredWords } from "./words.js" */

/** The speller gets ready once the first suggestions are out, so that no key has to wait for it. */
const FIRST_OFFERS_MS = 200;

export class ModelRequests {
  #bridge;
  #site;
  #words;
  #tell;
  #language;
  #maxModelBytes = 0;
  /** Rises with each choice, so that a slow download cannot undo a later choice. */
  #choices = 0;

  /**
   * @param {{bridge: Bridge, site: Site, words: StoredWords, tell: Tell}} parts
   * @param {string} language The site's language to fall back on, or "" if it has only one model.
   */
  constructor({ bridge, site, words, tell }, language) {
    this.#bridge = bridge;
    this.#site = site;
    this.#words = words;
    this.#tell = tell;
    this.#language = language;
  }

  /**
   * @param {string} id A kept model's, or "" for the site's own.
   * @returns {Promise<boolean>} False if a later choice has overtaken it.
   */
  async useModel(id) {
    if (!id) return this.#useSiteModel(this.#language);
    this.#choices++;
    await inTurn(async () => {
      const bytes = await readModel(id);
      if (!bytes) {
        throw new Refusal("That model is no longer on this device. Open its file again.", {
          code: "model-gone",
        });
      }
      await this.#switchTo(bytes, "The kept model", { id, shipped: "" });
    });
    return true;
  }

  /**
   * Switch to one of the site's languages. The model in use answers while that one downloads.
   *
   * @param {string} code
   * @returns {Promise<boolean>} False if a later choice has overtaken it.
   */
  async useLanguage(code) {
    const language = nearestLanguage(this.#site, [code]);
    if (!language) throw notOnSite(code);
    return this.#useSiteModel(language);
  }

  /**
   * Check a model file, keep it and switch to it.
   *
   * @param {File} file
   * @returns {Promise<string>} Its id, or "" if it is in use but could not be kept.
   */
  async openModel(file) {
    if (file.size > this.#maxModelBytes) {
      const limit = Math.floor(this.#maxModelBytes / 1e6);
      throw new Refusal(
        "{name} is larger than a model may be ({limit} MB). Build it with a smaller --size.",
        { code: "model-file-too-large", name: file.name, limit },
      );
    }
    return inTurn(async () => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const about = this.#bridge.call("models.check", [file.name], bytes);
      const id = await keepModel(file.name, about, bytes).catch(() => "");
      this.#choices++;
      await this.#switchTo(bytes, file.name, { id: id || file.name, shipped: "" });
      return id;
    });
  }

  /** @param {File} file A model to switch to, and not to keep. */
  useModelFile(file) {
    this.#choices++;
    return inTurn(async () => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      await this.#switchTo(bytes, file.name, { id: file.name, shipped: "" });
    });
  }

  /** Put the site's language on the device, for use offline. */
  async keepLanguage() {
    if (this.#language) await this.#site.keep(languageGroup(this.#language));
  }

  /** @param {string} language */
  async #useSiteModel(language) {
    const choice = ++this.#choices;
    const path = modelPath(this.#site, language);
    const onShare = (/** @type {number} */ share) => this.#tell({ kind: "loading", share });
    const file = this.#site.get(path, { onChunk: this.#site.progress([path], onShare) });
    const bytes = await bytesOf(await file.finally(() => onShare(1))); // Failed or not, it is over.
    return inTurn(async () => {
      if (choice !== this.#choices) return false;
      await this.#switchTo(bytes, path, { id: "", shipped: language });
      return true;
    });
  }

  /**
   * @param {Uint8Array} bytes
   * @param {string} name What errors call it.
   * @param {Pick<ModelInUse, "id" | "shipped">} origin
   */
  #switchTo(bytes, name, origin) {
    return this.#words.across(() => {
      this.#bridge.call("models.use", [name, origin.shipped || null], bytes);
      /** @type {ModelInUse} */
      const model = { ...origin, ...this.#bridge.call("models.describe") };
      this.#language = model.shipped || this.#language;
      this.#maxModelBytes = model.maxBytes;
      this.#tell({ kind: "model", model });
      setTimeout(() => this.#bridge.call("spelling.prepare"), FIRST_OFFERS_MS);
      return model.wordsLanguage;
    });
  }
}

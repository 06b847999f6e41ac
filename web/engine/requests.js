/** Puts the parts of the worker together, once Python has started. */

import { Bridge } from "./bridge.js";
import { ModelRequests } from "./model-requests.js";
import { NeuralRequests } from "./neural/requests.js";
import { ReaderRequests } from "./reader/requests.js";
import { refusalData } from "./refusal.js";
import { TextRequests } from "./text-requests.js";
import { inTurn } from "./turns.js";
import { WordsRequests } from "./words-requests.js";
import { StoredWords } from "./words.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Tell } from "./protocol.js" */
/** @import { Site } from "./site/site.js" */

/**
 * @param {{pyodide: PyodideAPI, site: Site, tell: Tell}} worker
 * @param {{model: string, language: string, file?: File}} first The model to start with.
 * @returns {Promise<(method: string, args: unknown[]) => unknown>} Answers a request.
 */
export async function startAnswering({ pyodide, site, tell }, { model, language, file }) {
  const bridge = new Bridge(pyodide, site);
  const words = new StoredWords(bridge, tell);
  const wordsRequests = new WordsRequests({ bridge, words, tell });
  const neural = new NeuralRequests({ bridge, site, tell });
  const parts = { bridge, site, words };
  let started = false;
  /** @type {Tell} */
  const tellOfModels = (event) => {
    if (started || event.kind !== "loading") tell(event); // The start has shown its own progress.
    if (event.kind === "model") neural.follow(event.model);
  };
  const models = new ModelRequests({ ...parts, tell: tellOfModels }, language);
  const others = [new TextRequests(parts, neural), models, neural, new ReaderRequests()];

  try {
    await (file ? models.useModelFile(file) : models.useModel(model));
  } catch (error) {
    if (!model) throw error;
    await models.useModel("");
    tell({ kind: "fallback", error: refusalData(error) });
  }
  started = true;

  return (method, args) => {
    /** @param {object} requests */
    const ask = (requests) => Reflect.get(requests, method).apply(requests, args);
    // The others take their turns themselves, because they also wait for downloads.
    const other = others.find((requests) => method in requests);
    return other ? ask(other) : inTurn(() => ask(wordsRequests));
  };
}

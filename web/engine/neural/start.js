/** Starts the neural model, once its files are on the device. Only then is this imported. */

import { wrap } from "../calls.js";
import { Refusal } from "../refusal.js";
import { importScript, siteUrl } from "../site/download.js";
import { bytesOf } from "../site/packed.js";
import { unlessItCrashes } from "./memory.js";
import { Passes } from "./passes.js";

/** @import { Remote } from "comlink" */
/** @import { Bridge } from "../bridge.js" */
/** @import { Site } from "../site/site.js" */
/** @import { Runner } from "./worker.js" */

/**
 * @param {{bridge: Bridge, site: Site}} parts
 * @param {AbortSignal} signal Stops it, now or later, and frees its memory.
 * @param {ConstructorParameters<typeof Passes>[3]} listeners
 */
export async function startNeural({ bridge, site }, signal, listeners) {
  const runner = await unlessItCrashes(() => startRunner(site, signal));
  await provideTokenizer(bridge, site);
  for (const module of ["numpy", "py_model.neural"]) {
    await bridge.install(site.listing.packages[module]);
  }
  const lexicon = await bytesOf(await site.get("neural/lexicon.bin"));
  signal.throwIfAborted();
  if (!bridge.call("neural.start", [], lexicon)) throw new Error("The lexicon does not fit");
  signal.addEventListener("abort", () => bridge.call("neural.stop"));
  return new Passes(bridge, runner, signal, listeners);
}

/**
 * @param {Site} site
 * @param {AbortSignal} signal
 * @returns {Promise<Remote<Runner>>}
 */
async function startRunner(site, signal) {
  const [runtime, graph, weights] = await Promise.all(
    ["onnxruntime.wasm", "model.onnx", "weights.bin"].map((name) => site.get(`neural/${name}`)),
  );
  const shape = /** @type {{width: number, capacity: number}} */ (site.listing.neural);
  signal.throwIfAborted();
  const worker = new Worker(siteUrl("engine/neural/worker.js"), { type: "module" });
  /** @type {Remote<Runner>} */
  const runner = wrap(worker);
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => {
      worker.terminate();
      reject(signal.reason);
    });
    worker.onerror = () => reject(noWorker());
    runner.load({ runtime, graph, weights }, shape).then(() => resolve(runner), reject);
  });
}

/**
 * Python's `tokenizers` has no build for the browser. This one reads the same file.
 * @param {Bridge} bridge
 * @param {Site} site
 */
async function provideTokenizer(bridge, site) {
  /** @type {typeof import("@huggingface/tokenizers")} */
  const { Tokenizer } = await importScript("neural/tokenizers.js");
  const description = await bytesOf(await site.get("neural/tokenizer.json"));
  const tokenizer = new Tokenizer(await new Response(description).json(), {});
  /** @param {string} text */
  const encode = (text) =>
    JSON.stringify(tokenizer.encode(text, { add_special_tokens: false }).ids);
  bridge.provide("neural_tokenizer", { encode });
}

function noWorker() {
  return new Refusal("The neural model's worker did not start. Reload the page.", {
    code: "no-neural-worker",
  });
}

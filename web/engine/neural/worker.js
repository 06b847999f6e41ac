/**
 * The neural model's worker. It only does arithmetic, on ONNX Runtime: Python decides what goes
 * into each pass, and what its probabilities mean.
 */

import { expose, transfer } from "../calls.js";
import { Refusal } from "../refusal.js";
import { importScript } from "../site/download.js";
import { bytesOf } from "../site/packed.js";
import { shortOfMemory } from "./memory.js";

/** @import { SiteFile } from "../site/packed.js" */

/**
 * @typedef {object} Pass
 * @property {number} keep How many tokens of the cache come before these.
 * @property {number[]} tokens
 * @property {number[]} positions
 * @property {number[]} mask Which of the tokens each one sees.
 * @property {number[]} rows The tokens after which probabilities are wanted.
 */

/** @type {typeof import("onnxruntime-web")} */
let ort;
/** @type {import("onnxruntime-web").InferenceSession} */
let session;
/** @type {Float32Array} The keys and values of earlier tokens: `width` numbers for each. */
let cache;
let width = 0;

/**
 * @param {Record<"runtime" | "graph" | "weights", SiteFile>} files
 * @param {{width: number, capacity: number}} shape
 */
async function load({ runtime, graph, weights }, shape) {
  ort = await importScript("neural/onnxruntime.js");
  ort.env.wasm.numThreads = 1; // Threads need headers that a static host does not send.
  ort.env.wasm.wasmBinary = await bytesOf(runtime);
  const data = weights.gzipped ? await bytesOf(weights) : await readInChunks(weights.blob);
  session = await ort.InferenceSession.create(await bytesOf(graph), {
    externalData: [{ path: "weights.bin", data }],
  });
  data.buffer.transfer?.(0); // It has its own copy now, and the collector would leave this one.
  ort.env.wasm.wasmBinary = undefined;
  width = shape.width;
  cache = new Float32Array(shape.capacity * width);
}

/**
 * Unlike the buffer from `arrayBuffer()`, this one can be freed without waiting for the collector.
 * @param {Blob} blob
 */
async function readInChunks(blob) {
  const [bytes, reader] = [new Uint8Array(blob.size), blob.stream().getReader()];
  for (let filled = 0, chunk; (chunk = (await reader.read()).value); filled += chunk.length) {
    bytes.set(chunk, filled);
  }
  return bytes;
}

/**
 * @param {Pass} pass
 * @returns {Promise<Uint8Array>} The probabilities, as float32.
 */
async function run({ keep, tokens, positions, mask, rows }) {
  const { present, probabilities } = await session.run({
    past: new ort.Tensor("float32", cache.subarray(0, keep * width), [keep, width]),
    tokens: new ort.Tensor("int32", tokens),
    positions: new ort.Tensor("int32", positions),
    mask: new ort.Tensor("float32", mask, [tokens.length, tokens.length]),
    rows: new ort.Tensor("int32", rows),
  });
  cache.set(/** @type {Float32Array} */ (present.data), keep * width);
  const { buffer } = /** @type {Float32Array<ArrayBuffer>} */ (probabilities.data);
  return transfer(new Uint8Array(buffer), [buffer]);
}

/**
 * ONNX Runtime has no class of error for a lack of memory, only these words.
 * @param {unknown} error
 * @returns {never}
 */
function explain(error) {
  if (error instanceof Refusal) throw error;
  if (error instanceof RangeError || /memory|alloc/i.test(String(error))) throw shortOfMemory();
  throw new Refusal("The neural model cannot run in this browser. ({detail})", {
    code: "neural-cannot-run",
    detail: String(error).slice(0, 200),
  });
}

const runner = {
  /** @type {typeof load} */
  load: (files, shape) => load(files, shape).catch(explain),
  /** @type {typeof run} */
  run: (pass) => run(pass).catch(explain),
};
/** @typedef {typeof runner} Runner */
expose(runner);

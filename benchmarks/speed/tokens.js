// Runs in an empty page of the site. Each runner reads a text, and then times one token after
// another, on one thread.

const TOKENS = 16;

async function foreword() {
  const [{ Site }, { wrap }] = await Promise.all(
    ["site/site.js", "calls.js"].map((path) => import(`/engine/${path}`)),
  );
  const site = await Site.open();
  const [runtime, graph, weights] = await Promise.all(
    ["onnxruntime.wasm", "model.onnx", "weights.bin"].map((name) => site.get(`neural/${name}`)),
  );
  const runner = wrap(new Worker("/engine/neural/worker.js", { type: "module" }));
  await runner.load({ runtime, graph, weights }, site.listing.neural);
  const run = (at) =>
    runner.run({ keep: at, tokens: [1000 + at], positions: [at], mask: [0], rows: [0] });
  // The time does not depend on what the earlier tokens were, only on how many.
  return async (earlier) => {
    const start = performance.now();
    for (let at = earlier; at < earlier + TOKENS; at++) await run(at);
    return (performance.now() - start) / TOKENS;
  };
}

async function wllama() {
  const { Wllama } = await import("/wllama/index.js");
  const runner = new Wllama({ default: "/wllama/wllama.wasm" }, { suppressNativeLog: true });
  const model = await (await fetch("/wllama/model.gguf")).blob();
  await runner.loadModel([model], { n_threads: 1, n_gpu_layers: 0, n_ctx: 768 });
  return async (prompt) => {
    const options = { prompt, max_tokens: TOKENS + 1, temperature: 0, ignore_eos: true };
    const { timings, choices } = await runner.createCompletion(options);
    // Its own clock, which leaves out the messages. The first token comes with the prompt.
    const milliseconds = timings.predicted_ms / (timings.predicted_n - 1);
    return { milliseconds, earlier: timings.cache_n + timings.prompt_n, text: choices[0].text };
  };
}

let runners;

/** The two take turns, so that whatever else the machine is doing falls on both. */
globalThis.timeTokens = async (prompt) => {
  runners ??= [await foreword(), await wllama()];
  const theirs = await runners[1](prompt);
  return { ours: await runners[0](theirs.earlier), theirs };
};

// Prepares py_model/site/runtime/: Pyodide, compiled for a quick start, its packages, and the
// programs that run the neural model.
// Usage: node scripts/runtime.js PYTHON, where PYTHON has pip.

import fs from "node:fs";
import path from "node:path";
import { loadPyodide } from "pyodide";
import { run, whenChanged } from "./shell.js";

const PYODIDE = "node_modules/pyodide";
const WHEELS = "node_modules/.cache/foreword/wheels";
const RUNTIME = "py_model/site/runtime";
const REQUIREMENTS = "scripts/runtime-requirements.txt";
const NEURAL_RUNTIME = {
  "onnxruntime.js": "onnxruntime-web/dist/ort.wasm.bundle.min.mjs",
  "onnxruntime.wasm": "onnxruntime-web/dist/ort-wasm-simd-threaded.wasm",
  "tokenizers.js": "@huggingface/tokenizers/dist/tokenizers.min.mjs",
};

const [python] = process.argv.slice(2);
const { info } = JSON.parse(fs.readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));

function downloadWheels() {
  fs.rmSync(WHEELS, { recursive: true, force: true });
  const target = [
    `--python-version=${info.python}`,
    "--implementation=cp",
    `--platform=pyemscripten_${info.abi_version}_wasm32`,
  ];
  const options = ["--quiet", "--no-deps", "--only-binary=:all:", `--dest=${WHEELS}`];
  run(python, "-m", "pip", "download", ...options, ...target, "--requirement", REQUIREMENTS);
}

function copyPyodide() {
  fs.copyFileSync(`${PYODIDE}/pyodide.asm.wasm`, `${RUNTIME}/pyodide.asm.wasm`);
  // Many servers give .mjs a type that browsers refuse to run. All of them know .js.
  for (const name of ["pyodide", "pyodide.asm"]) {
    fs.copyFileSync(`${PYODIDE}/${name}.mjs`, `${RUNTIME}/${name}.js`);
  }
  // With no packages listed, nothing can send Pyodide to its CDN.
  fs.writeFileSync(`${RUNTIME}/pyodide-lock.json`, JSON.stringify({ info, packages: {} }));
}

function copyNeuralRuntime() {
  fs.mkdirSync(`${RUNTIME}/neural`);
  for (const [name, source] of Object.entries(NEURAL_RUNTIME)) {
    fs.copyFileSync(`node_modules/${source}`, `${RUNTIME}/neural/${name}`);
  }
}

/** Bytecode belongs to one version of Python, so Pyodide has to compile its own. */
async function compile() {
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  pyodide.mountNodeFS("/project", process.cwd());
  pyodide.mountNodeFS("/wheels", fs.realpathSync(WHEELS));
  pyodide.FS.chdir("/project");
  try {
    await pyodide.pyimport("scripts.precompile").precompile("/wheels", RUNTIME);
  } catch (error) {
    // Left to Node, Python's traceback would come after a megabyte of Pyodide's source.
    console.error(String(error));
    process.exit(1);
  }
}

const pins = [`${PYODIDE}/package.json`, REQUIREMENTS];
await whenChanged(`${WHEELS}/.stamp`, pins, downloadWheels);

const sources = ["py_model", "scripts"].flatMap((folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(py|js|txt)$/.test(name) && !name.includes("runtime" + path.sep))
    .map((name) => `${folder}/${name}`),
);
await whenChanged(`${RUNTIME}/.stamp`, [...pins, "package-lock.json", ...sources], async () => {
  console.log("Preparing Python for the browser");
  fs.rmSync(RUNTIME, { recursive: true, force: true });
  fs.mkdirSync(RUNTIME);
  copyPyodide();
  copyNeuralRuntime();
  await compile();
  run(python, "scripts/notices.py", WHEELS, `${RUNTIME}/licences.txt`);
});

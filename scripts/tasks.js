// The scripts of package.json. Each first installs what is missing.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { run, succeeds, whenChanged } from "./shell.js";

const PYTHON = inEnvironment("python");

/** @param {string} program */
function inEnvironment(program) {
  return process.platform === "win32" ? `.venv\\Scripts\\${program}.exe` : `.venv/bin/${program}`;
}

/** The first Python on PATH that is new enough. */
function findPython() {
  const names = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
  for (const name of names) {
    const { stdout } = spawnSync(name, ["--version"], { encoding: "utf8" });
    if (Number(/^Python 3\.(\d+)/.exec(stdout)?.[1]) >= 11) return name;
  }
  console.error("Foreword needs Python 3.11 or newer on PATH: https://www.python.org/downloads/");
  return process.exit(1);
}

/** @param {{dev: boolean}} needs */
async function setUp({ dev }) {
  await whenChanged("node_modules/.installed", ["package-lock.json"], () => {
    const npm = String(process.env.npm_execpath);
    run(process.execPath, npm, "install", "--include=dev", "--no-save", "--no-dry-run");
  });
  // Debian without python3-venv leaves an environment that has a Python but no pip.
  if (!existsSync(inEnvironment("pip"))) {
    run(findPython(), "-m", "venv", ".venv");
  }
  await whenChanged(dev ? ".venv/.installed-dev" : ".venv/.installed", ["pyproject.toml"], () => {
    console.log("Installing Python packages into .venv");
    python("pip", "install", "--quiet", "--editable", dev ? ".[dev]" : ".");
  });
  run(process.execPath, "scripts/vendor.js");
  run(process.execPath, "scripts/runtime.js", PYTHON);
}

/** ONNX Runtime has no build for some systems, so this may fail. */
function installNeuralExtra() {
  return whenChanged(".venv/.installed-neural", ["pyproject.toml"], () =>
    succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[neural]"),
  );
}

/**
 * The argument that adds the neural model, if it can be had. The tables work without it.
 * @param {string[]} args The user's. One who chooses what the site holds also chooses this.
 */
async function neuralIfPossible(args) {
  await installNeuralExtra();
  if (args.some((arg) => /^(--(model|language|neural|help)|-h$)/.test(arg))) return [];
  console.log("Preparing the neural model (a download of 270 MB, the first time)");
  if (succeeds(PYTHON, "-m", "scripts.neural")) return ["--neural"];
  console.log("The neural model is left out, so the tables will answer alone.");
  return [];
}

/** @param {...string} args a module and its arguments */
function python(...args) {
  run(PYTHON, "-m", ...args);
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const tasks = {
  async start(args) {
    await setUp({ dev: false });
    python("py_model", "serve", ...args, ...(await neuralIfPossible(args)));
  },
  async build(args) {
    await setUp({ dev: false });
    python("py_model", "site", "-o", "dist", ...args, ...(await neuralIfPossible(args)));
  },
  async "build:extension"(args) {
    await setUp({ dev: false });
    if (args.some((arg) => arg.startsWith("--neural"))) await installNeuralExtra();
    python("py_model", "site", "-o", "build/extension/site", ...args);
    run(process.execPath, "scripts/extension.js", "build/extension/site", "build/extension");
  },
  async prepack() {
    await setUp({ dev: false });
    python("py_model", "site", "-o", "build/npm/site");
    run(process.execPath, "scripts/package.js", "build/npm");
  },
  async test(args) {
    await setUp({ dev: true });
    python("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", ...args);
  },
  async "test:browsers"(args) {
    await setUp({ dev: true });
    const tests = ["tests/browser/smoke.py", "tests/browser/extension/firefox.py"];
    python("pytest", ...tests, "--verbose", ...args);
  },
  async benchmark(args) {
    await setUp({ dev: true });
    python("benchmarks.speed", ...args);
  },
  async lint() {
    await setUp({ dev: true });
    python("ruff", "check");
    python("ruff", "format", "--check");
    python("mypy");
    run(inEnvironment("lint-imports"), "--no-cache", "--no-logo");
    run(process.execPath, "node_modules/eslint/bin/eslint.js");
    for (const project of ["tsconfig.json", "tsconfig.service-worker.json"]) {
      run(process.execPath, "node_modules/typescript/bin/tsc", "--project", project);
    }
  },
};

const [task, ...args] = process.argv.slice(2);
await tasks[task](args);

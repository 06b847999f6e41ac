/** The worker: starts Python, and then answers the page's requests. */

import { expose } from "./calls.js";
import { importPyodide, pythonFiles, startPython } from "./python.js";
import { download, importScript } from "./site/download.js";
import { modelPath, nearestLanguage } from "./site/languages.js";
import { Site } from "./site/site.js";

/** @import { StartOptions, Tell } from "./protocol.js" */

/** @type {Tell} */
const tell = (event) => postMessage(event);

// These need not wait for the page to say which model it wants. `start` reports their failures.
const [opening, pyodideScripts] = [Site.open(), importPyodide()];
Promise.allSettled([opening, pyodideScripts]);

/** @type {(method: string, args: unknown[]) => unknown} */
let answer;

/** @param {StartOptions} options */
async function start({ model = "", modelUrl = "", language: preferred = [] }) {
  const site = await opening;
  const languages = Object.keys(site.listing.languages);
  const language = nearestLanguage(site, [preferred, languages].flat()) ?? "";
  tell({ kind: "languages", languages, language });

  // Python boots while the model arrives, and the first failure of either ends the wait.
  const models = model || modelUrl ? [] : [modelPath(site, language)];
  const onChunk = site.progress([...pythonFiles(site), ...models], (share) =>
    tell({ kind: "loading", share }),
  );
  /** @type {Promise<typeof import("./requests.js")>} Python starts without waiting for these. */
  const requests = importScript("engine/requests.js");
  const [pyodide, { startAnswering }, foreign] = await Promise.all([
    startPython(site, pyodideScripts, onChunk),
    requests,
    modelUrl ? download(modelUrl) : undefined,
    ...models.map((path) => site.get(path, { onChunk })),
  ]);
  const file = foreign && new File([foreign.blob], modelUrl);
  answer = await startAnswering({ pyodide, site, tell }, { model, language, file });
}

/** @type {typeof answer} */
const call = (method, args) => answer(method, args);

const door = { start, call };
/** @typedef {typeof door} Door */
expose(door);

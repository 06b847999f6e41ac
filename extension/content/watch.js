/** All that runs in a page until the user types in it. Only then is field.js loaded. */

import { runErrand } from "../errands.js";
import { isEligible, rememberPasswords } from "./eligible.js";
import { shared } from "./shared.js";

/** @type {Promise<unknown> | undefined} */
let loading;
/**
 * The field last typed in. `early` is what was typed there while field.js was loading.
 *
 * @type {{field: HTMLElement, ending: AbortController, early?: string[]} | undefined}
 */
let current;
let isOn = true;

/** @param {InputEvent} event */
async function follow(event) {
  const [field] = /** @type {HTMLElement[]} */ (event.composedPath());
  if (!event.isTrusted) return;
  // Once the extension is updated or removed, this script lives on with no id.
  if (!isOn || !chrome.runtime?.id || !isEligible(field)) return leave();
  if (field === current?.field) return void current.early?.push(event.data ?? "");
  leave();
  current = { field, ending: new AbortController() };
  const visit = current;
  if (!shared.suggestIn) {
    visit.early = [event.data ?? ""];
    await (loading ??= runErrand("loadField"));
  }
  const typed = visit.early?.join("") ?? "";
  delete visit.early;
  if (visit === current) shared.suggestIn?.(field, typed, visit.ending.signal);
}

function leave() {
  current?.ending.abort();
  current = undefined;
}

async function followSites() {
  isOn = (await runErrand("isOn")) === true;
  loading = undefined;
  if (isOn) return;
  leave();
  shared.letGo?.();
}

function watch() {
  const watchShadows = rememberPasswords();
  const listen = () => {
    addEventListener("beforeinput", follow, true);
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, watchShadows, true);
  };
  listen();
  // An editor that fills its frame by `document.write` removes every listener.
  new MutationObserver(listen).observe(document, { childList: true });
  chrome.runtime.onMessage.addListener(() => void followSites());
  if (window === top) runErrand("showOn");
}

if (!shared.isWatching) watch();
shared.isWatching = true;

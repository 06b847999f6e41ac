/** Keeps the neural model off a device that has no room for it. */

import { Refusal } from "../refusal.js";
import { CAN_STORE, readStored, removeStored, store } from "../site/optional.js";

const LEAST_GIGABYTES = 2;
/** One start may be cut short by closing the tab. Two in a row are taken for crashes. */
const MOST_CRASHES = 2;
/** The name, among the stored files, of the count of starts that did not end. */
const UNFINISHED = "neural/unfinished-starts";

export function shortOfMemory() {
  return new Refusal("This device is short of memory for the neural model.", {
    code: "neural-memory",
  });
}

/** Only some browsers say how much memory the device has. */
export function checkDevice() {
  if (Reflect.get(navigator, "deviceMemory") < LEAST_GIGABYTES) throw shortOfMemory();
}

/**
 * A phone that runs out of memory kills the tab, and would again at every visit. So each start is
 * counted on the device until it has ended.
 *
 * @template T
 * @param {() => Promise<T>} start
 * @returns {Promise<T>}
 */
export async function unlessItCrashes(start) {
  if (!CAN_STORE) return start();
  // One tab at a time, so that another's start is not taken for a crash.
  return navigator.locks.request(UNFINISHED, async () => {
    const crashes = Number((await (await readStored(UNFINISHED, ""))?.text()) ?? 0);
    if (crashes >= MOST_CRASHES) throw shortOfMemory();
    await store(UNFINISHED, "", new Blob([String(crashes + 1)]));
    return start().finally(forgetCrashes);
  });
}

export async function forgetCrashes() {
  if (CAN_STORE) await removeStored(UNFINISHED);
}

/**
 * Ask the background for something, which wakes it if it was stopped.
 *
 * @param {import("./protocol.js").Errand} errand
 * @returns {Promise<unknown>} Undefined if it failed, as it does once the extension is removed.
 */
export async function runErrand(errand) {
  try {
    return await chrome.runtime.sendMessage(errand);
  } catch {
    return undefined;
  }
}

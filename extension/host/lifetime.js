/** Keeps the host, and Python's memory, for as long as some page uses it and a little longer. */

const LINGER_MS = 5 * 60_000;
/** Firefox stops a background that has made no call for 30 seconds. */
const PULSE_MS = 20_000;
/** Chromium's hidden page has no such call. It stays until it closes itself. */
const pulse = chrome.runtime.getPlatformInfo;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let ending;
/** @type {ReturnType<typeof setInterval> | undefined} */
let pulsing;

/** @param {number} count How many pages are connected now. */
export function noteClients(count) {
  clearTimeout(ending);
  if (pulse) pulsing ??= setInterval(() => pulse(), PULSE_MS);
  if (count === 0) ending = setTimeout(end, LINGER_MS);
}

function end() {
  if (!pulse) window.close();
  clearInterval(pulsing);
  pulsing = undefined;
}

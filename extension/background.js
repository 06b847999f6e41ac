/** Turns sites on and off, and runs errands for their pages. It may be stopped at any moment. */

import { isOnAt, siteAt, sitesOn, watchSites } from "./sites.js";

/** @import { Errand } from "./protocol.js" */

const WATCH = "extension/content/watch.js";
const FIELD = "extension/content/field.js";
const HOST = "extension/host/host.html";

/** @param {chrome.tabs.Tab} tab */
async function toggle({ url }) {
  const site = siteAt(url);
  if (!site) return chrome.runtime.openOptionsPage();
  // The browser accepts a request only straight after the click. It asks nothing if the site is on.
  const [wasOn] = await Promise.all([isOnAt(url), chrome.permissions.request(site)]);
  if (wasOn) await chrome.permissions.remove(site);
}

/** Bring the pages still to come, and those that are open, in line with the sites that are on. */
function followSites() {
  navigator.locks.request("sites", async () => {
    const matches = await sitesOn();
    const everyFrame = { allFrames: true, matchOriginAsFallback: true };
    await chrome.scripting.unregisterContentScripts();
    if (matches.length > 0) {
      await chrome.scripting.registerContentScripts([
        { id: "watch", js: [WATCH], matches, runAt: "document_start", ...everyFrame },
      ]);
    }
    // No tab is waited for: it may be frozen or closing, or hold no script of ours.
    for (const tab of await chrome.tabs.query({})) followTab(tab).catch(() => {});
  });
}

/** @param {chrome.tabs.Tab} tab */
async function followTab({ id: tabId = 0, url }) {
  const isOn = await isOnAt(url);
  const target = { tabId, allFrames: true };
  if (isOn) await chrome.scripting.executeScript({ target, files: [WATCH] });
  await showState(tabId, isOn);
  await chrome.tabs.sendMessage(tabId, "sitesChanged");
}

/**
 * @param {number | undefined} tabId
 * @param {boolean} isOn
 */
async function showState(tabId, isOn) {
  const title = chrome.i18n.getMessage(isOn ? "turnOff" : "turnOn");
  await chrome.action.setTitle({ tabId, title });
  await chrome.action.setBadgeText({ tabId, text: isOn ? "✓" : "" });
}

/**
 * A frame counts only if its own site is on, and also the one that the user is visiting.
 *
 * @param {chrome.runtime.MessageSender} sender
 */
async function isOnFor({ origin, tab }) {
  return (await isOnAt(origin)) && isOnAt(tab?.url);
}

/** @type {Record<Errand, (sender: chrome.runtime.MessageSender) => Promise<unknown>>} */
const errands = {
  isOn: isOnFor,
  showOn: ({ tab }) => showState(tab?.id, true),

  async loadField(sender) {
    if (!(await isOnFor(sender))) return;
    const target = { tabId: sender.tab?.id ?? 0, frameIds: [sender.frameId ?? 0] };
    await chrome.scripting.executeScript({ target, files: [FIELD], injectImmediately: true });
  },

  /** Chromium's background cannot start a worker, so a hidden page does. Firefox's is the host. */
  wakeHost: () =>
    navigator.locks.request("host", async () => {
      if (!chrome.offscreen || (await chrome.offscreen.hasDocument())) return;
      const justification = "Runs the predictor in a worker, once for all tabs.";
      await chrome.offscreen.createDocument({ url: HOST, reasons: ["WORKERS"], justification });
    }),
};

chrome.runtime.onMessage.addListener((/** @type {Errand} */ errand, sender, reply) => {
  errands[errand](sender).then(reply, () => reply());
  return true;
});
chrome.action.onClicked.addListener(toggle);
chrome.runtime.onInstalled.addListener(followSites);
chrome.runtime.onStartup.addListener(followSites);
watchSites(followSites);

/** Has the site saved for use offline, and says how that is going. */

import { engine } from "./engine/client.js";
import { errorText, onLanguage, t } from "./ui/translate.js";

/**
 * @typedef {object} OfflineState
 * @property {"saving" | "ready" | "update" | "unavailable"} kind
 *   "update" is also ready: a newer version starts when the only open tab is reloaded.
 * @property {string} [reason] why it is unavailable, for the user
 *
 * @typedef {{kind: OfflineState["kind"], why?: () => string}} Outcome
 */

const SCRIPT = new URL("service-worker.js", import.meta.url).href;
const SITE = new URL("./", import.meta.url).href;

/**
 * The service worker saves the site, and the engine the language in use. It is ready when both are.
 * @param {(state: OfflineState) => void} onState
 */
export async function keepOffline(onState) {
  /** @type {{site?: Outcome, language?: Outcome}} */
  const outcomes = {};
  /** @param {typeof outcomes} changes */
  function report(changes) {
    const { site, language } = Object.assign(outcomes, changes);
    const shown = site?.kind === "unavailable" || language?.kind === "ready" ? site : language;
    if (shown) onState({ kind: shown.kind, reason: shown.why?.() });
  }

  // Only once Python has its files, or a first visit would download them twice.
  await engine.settled;
  onLanguage(() => report({}));
  if (!isSecureContext) {
    report({ site: unavailable(() => t("Working offline needs an https:// address.")) });
  } else if (engine.failure) {
    report({ site: unavailable(() => t("Suggestions did not start.")) });
    lookForUpdate();
  } else {
    const keep = async () => report({ language: await keepLanguage() });
    engine.listen(({ kind }) => kind === "model" && keep());
    await Promise.all([keep(), saveSite((site) => report({ site }))]);
  }
}

/** @returns {Promise<Outcome>} */
function keepLanguage() {
  return engine.call("keepLanguage").then(
    () => ({ kind: "ready" }),
    (error) => unavailable(() => errorText(error)),
  );
}

/** @param {(outcome: Outcome) => void} onOutcome */
async function saveSite(onOutcome) {
  try {
    const { serviceWorker } = navigator;
    const known = await serviceWorker.getRegistration(SITE);
    const returning = known?.scope === SITE && known.active;
    if (!returning) onOutcome({ kind: "saving" });
    follow(returning ? known : await serviceWorker.register(SCRIPT), onOutcome);
    if (returning) lookForUpdate();
  } catch (error) {
    const why = () =>
      t(
        "The browser did not start service-worker.js. Allow this site to store data, and check " +
          "that the server sends that file as text/javascript. ({detail})",
        { detail: String(error) },
      );
    onOutcome(unavailable(why));
  }
}

/** Offline this fails, and that is no fault. */
async function lookForUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration(SITE).catch(() => {});
  await registration?.update().catch(() => {});
}

/**
 * Only the worker knows whether its files are all there, so "ready" always comes from it.
 * @param {ServiceWorkerRegistration} registration
 * @param {(outcome: Outcome) => void} onOutcome
 */
function follow(registration, onOutcome) {
  const ask = () => registration.active?.postMessage("save");
  const watch = () => registration.installing?.addEventListener("statechange", ask);

  navigator.serviceWorker.onmessage = ({ source, data }) => {
    if (!(source instanceof ServiceWorker) || source.scriptURL !== SCRIPT) return;
    // An update that fails leaves the saved version working, so there is nothing to say.
    if (registration.active && source !== registration.active) return;
    if (!data.saved) onOutcome(unavailable(() => whyNotSaved(data)));
    else if (registration.active) onOutcome({ kind: registration.waiting ? "update" : "ready" });
  };
  registration.addEventListener("updatefound", watch);
  registration.waiting?.addEventListener("statechange", ask);
  watch();
  ask();
}

/** @param {{cause: string, detail: string}} failure */
function whyNotSaved({ cause, detail }) {
  if (cause === "QuotaExceededError") return t("This device's storage is full.");
  if (cause !== "OutOfReach") return detail;
  return t(
    "{path} is out of reach, or is not as it was built. Check the connection and reload. If this " +
      "is your site, upload all of it again, and give the server a MIME type for that file.",
    { path: detail },
  );
}

/**
 * @param {() => string} why
 * @returns {Outcome}
 */
function unavailable(why) {
  return { kind: "unavailable", why };
}

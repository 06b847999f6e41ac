// Keeps one whole version of the site for use offline.
//
// A version is saved only if every file matches the site's listing. A new version waits until no
// page of the old one is open. So a page never runs a mix of two.
//
// The listing's optional groups are stored by the engine when they are chosen, in a cache that
// all versions share (see engine/site/optional.js). An update renews those that are there.

/** @typedef {Pick<import("./engine/site/listing.js").Listing, "files" | "groups">} Listing */

/** `foreword site` sets VERSION in a line above this file's first. */
const worker = /** @type {ServiceWorkerGlobalScope & {VERSION: string}} */ (
  /** @type {unknown} */ (self)
);

const SITE = worker.registration.scope;
const LISTING = "foreword-site.json";
// All sites of an origin share its caches, so each goes by its own address.
const CACHE_PREFIX = `foreword:${SITE} `;
const CACHE = CACHE_PREFIX + worker.VERSION;
const OPTIONAL = `foreword-optional:${SITE}`;

/** A server's wrong type must not outlive its repair, so saved copies get the right one. */
const TYPES = new Map([
  ["css", "text/css"],
  ["html", "text/html"],
  ["js", "text/javascript"],
  ["wasm", "application/wasm"],
]);

/**
 * Reloads once the new version is in charge. A request made during the change keeps the old version
 * running, so this page makes none, not even for an icon.
 */
const HANDOVER = `<!doctype html><meta name="color-scheme" content="light dark">
<title>Updating Foreword</title><link rel="icon" href="data:,">
<script type="module">
  const { waiting } = await navigator.serviceWorker.ready;
  const reload = () => waiting?.state === "activating" || location.reload();
  waiting?.addEventListener("statechange", reload);
  if (waiting) waiting.postMessage("take over");
  else reload();
</script>`;

/** Workers of other people's pages. Those pages load from the network, so their workers must. */
const guests = new Set();

/** A file that cannot be saved. Its message is the file's path. */
class OutOfReach extends Error {
  name = "OutOfReach";
}

worker.addEventListener("install", (event) => event.waitUntil(saveAndReport()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  if (event.data === "save") event.waitUntil(saveAndReport());
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SITE)) event.respondWith(respond(event));
});

async function saveAndReport() {
  try {
    await save();
    await report({ saved: true });
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    await report({ saved: false, cause: name, detail: message });
    throw error;
  }
}

/** @param {{saved: boolean, cause?: string, detail?: string}} outcome */
async function report(outcome) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(SITE)) page.postMessage(outcome);
  }
}

/** Saves this version, unless it is saved. The listing goes in last, and marks it complete. */
async function save() {
  if (await saved(LISTING)) return;
  const listingFile = await download(LISTING);
  /** @type {Listing & {version: string}} */
  const listing = await listingFile.clone().json();
  if (listing.version !== worker.VERSION) throw new OutOfReach(LISTING);
  const [cache, optional, older] = await Promise.all([
    caches.open(CACHE),
    caches.open(OPTIONAL),
    olderVersions(),
  ]);
  const inGroups = new Set(Object.values(listing.groups).flat());
  /** An update fetches only what has changed. @param {string} path */
  const copyOf = async (path) => {
    const { digest } = listing.files[path];
    const same = older.find((version) => version.listing.files[path]?.digest === digest);
    return (await same?.cache.match(path)) ?? download(path, digest);
  };
  try {
    // One at a time, so that a failure leaves nothing still being written.
    for (const path of Object.keys(listing.files)) {
      if (!inGroups.has(path)) await cache.put(path, await copyOf(path));
    }
    for (const path of await chosenFiles(listing, older)) {
      const key = optionalKey(path, listing);
      if (!(await optional.match(key))) await optional.put(key, await copyOf(path));
    }
    await cache.put(LISTING, listingFile);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function olderVersions() {
  /** @type {{cache: Cache, listing: Listing}[]} */
  const versions = [];
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    const listing = await (await cache.match(LISTING))?.json();
    if (listing) versions.push({ cache, listing });
  }
  return versions;
}

/**
 * The files of each group that an older version has whole. The first release had no groups, and
 * saved its model with all the rest.
 *
 * @param {Listing} listing
 * @param {{listing: Listing}[]} older
 */
async function chosenFiles(listing, older) {
  const chosen = [];
  for (const [group, paths] of Object.entries(listing.groups)) {
    for (const { listing: was } of older) {
      const had = was.groups
        ? await Promise.all(was.groups[group]?.map((path) => savedOptional(path, was)) ?? [false])
        : paths.map((path) => path in was.files);
      if (had.every(Boolean)) chosen.push(...paths);
    }
  }
  return chosen;
}

/**
 * @param {string} path
 * @param {string} [digest]
 * @param {RequestCache} cache
 */
async function download(path, digest, cache = "no-cache") {
  // Some hosts add to every page. So a page is known by the version that it names.
  const isPage = path.endsWith(".html");
  const response = await fetch(path, { cache, integrity: isPage ? "" : digest }).catch(() => {});
  const body = response?.ok && (await response.blob().catch(() => {}));
  if (!response || !body || (isPage && !(await body.text()).includes(worker.VERSION))) {
    throw new OutOfReach(path);
  }
  return asSaved(path, body, response.headers);
}

/**
 * A new response also forgets any redirect, which a navigation would refuse.
 *
 * @param {string} path
 * @param {Blob} body
 * @param {Headers} [sent]
 */
function asSaved(path, body, sent) {
  const headers = new Headers(sent);
  headers.set("Foreword-Saved", "yes");
  const type = TYPES.get(path.slice(path.lastIndexOf(".") + 1));
  if (type) headers.set("Content-Type", type);
  return new Response(body, { headers });
}

async function takeOver() {
  // A still newer version may be filling its cache. It tidies up when its own turn comes.
  if (!worker.registration.installing) {
    await Promise.all((await otherCaches()).map((name) => caches.delete(name)));
    await pruneOptional();
  }
  await worker.clients.claim();
}

async function pruneOptional() {
  const [listing, optional] = await Promise.all([savedListing(), caches.open(OPTIONAL)]);
  if (!listing) return;
  const current = new Set(Object.keys(listing.files).map((path) => optionalKey(path, listing)));
  for (const { url } of await optional.keys()) {
    if (!current.has(url)) await optional.delete(url);
  }
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** @param {FetchEvent} event */
async function respond(event) {
  const { request } = event;
  if (await isGuest(event)) return fetch(request);
  if (await mayUpdate(request)) {
    return new Response(HANDOVER, { headers: { "Content-Type": "text/html", Refresh: "5" } });
  }
  const path = request.url.slice(SITE.length).replace(/[?#].*/, "") || "index.html";
  return (await savedAnswer(path, event).catch(() => undefined)) ?? fetch(request);
}

/**
 * A saved file keeps its headers, and a wrong content security policy must not outlive its repair.
 * So one that came with a policy is saved anew: the worker's script when the engine asks for that
 * after a failure, and a page or a worker's script each time that it is used.
 *
 * @param {string} path
 * @param {FetchEvent} event
 */
async function savedAnswer(path, event) {
  const copy = await saved(path);
  if (!copy) {
    const listing = await savedListing();
    const optional = listing?.files[path] && (await savedOptional(path, listing));
    return optional && asSaved(path, await optional.blob());
  }
  if (!copy.headers.has("Content-Security-Policy")) return copy;
  const { cache, destination, mode } = event.request;
  if (cache === "reload" && destination === "") return saveAnew(path).then(() => saved(path));
  if (mode === "navigate" || destination === "worker") event.waitUntil(saveAnew(path));
  return copy;
}

/** @param {string} path */
async function saveAnew(path) {
  const digest = (await savedListing())?.files[path].digest;
  // Offline, or with a newer version on the server, the saved copy stays.
  const copy = digest && (await download(path, digest, "reload").catch(() => undefined));
  if (copy) await (await caches.open(CACHE)).put(path, copy);
}

/** @param {string} path */
function saved(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

/** @returns {Promise<Listing | undefined>} */
async function savedListing() {
  return (await saved(LISTING))?.json();
}

/**
 * @param {string} path
 * @param {Listing} listing
 */
function savedOptional(path, listing) {
  return caches.match(optionalKey(path, listing), { cacheName: OPTIONAL, ignoreVary: true });
}

/**
 * @param {string} path
 * @param {Listing} listing
 */
function optionalKey(path, listing) {
  return `${new URL(path, SITE)}?${encodeURIComponent(listing.files[path].digest)}`;
}

/** @param {FetchEvent} event */
async function isGuest({ request, clientId, resultingClientId }) {
  if (request.destination !== "worker" || !clientId || !resultingClientId) {
    return guests.has(clientId);
  }
  const starter = await worker.clients.get(clientId);
  if (!guests.has(clientId) && (!starter || starter.url.startsWith(SITE))) return false;
  guests.add(resultingClientId);
  return true;
}

/**
 * Browsers keep the old version through a reload. If that page is the only one, it need not be so.
 * @param {Request} request
 */
async function mayUpdate(request) {
  const reloading = request.mode === "navigate" && request.cache === "no-cache";
  if (!reloading || !worker.registration.waiting) return false;
  return (await worker.clients.matchAll()).length <= 1;
}

/** Foreword is on for a site exactly while the browser lets it read that site. No list is kept. */

/**
 * The permission for the site at an address, if it is a web site.
 *
 * @param {string | undefined} address
 */
export function siteAt(address) {
  const url = URL.parse(address ?? "");
  if (!url?.protocol.startsWith("http")) return undefined;
  return { origins: [`${url.protocol}//${url.hostname}/*`] };
}

/** @param {string | undefined} address */
export async function isOnAt(address) {
  const site = siteAt(address);
  return site !== undefined && chrome.permissions.contains(site);
}

/** @returns {Promise<string[]>} Match patterns, such as "https://mail.example.com/*". */
export async function sitesOn() {
  return (await chrome.permissions.getAll()).origins ?? [];
}

/** @param {() => void} listener Called whenever a site is turned on or off. */
export function watchSites(listener) {
  chrome.permissions.onAdded.addListener(() => listener());
  chrome.permissions.onRemoved.addListener(() => listener());
}

// Serves the site from a cache that holds one whole version, or nothing.
// The build puts BUILD above this: the version, the digest of each file, and the folder of its code.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// An origin's caches are shared, so ours carry the address of this copy of the site.
const PREFIX = `mineduel ${scope} `;
const CACHE = PREFIX + BUILD.version;
const FILES = new Map(
  Object.entries(BUILD.files).map(([path, integrity]) => [new URL(path, scope).href, integrity]),
);

/** @type {Promise<unknown> | null} */
let refilling = null;

worker.addEventListener("install", (event) => {
  event.waitUntil(fill(worker.registration.active !== null));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data?.type === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data?.type !== "confirm") return;
  event.waitUntil(confirmCached(event));
  event.waitUntil(learnRedirect(/** @type {Client} */ (event.source)));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const pages = worker.clients.matchAll({ type: "window" });
  event.waitUntil(pages.then(([page]) => page?.focus() ?? worker.clients.openWindow(scope)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = fileAt(request.url);
  if (request.method !== "GET" || !(FILES.has(url) || isHashed(url))) return;
  const cached = isHashed(url) ? findInAnyVersion(url) : findIn(CACHE, url);
  event.respondWith(cached.catch(() => undefined).then((response) => response ?? fetch(request)));
});

/** The file that an address means. Hosts with clean URLs drop `.html`. @param {string} address */
function fileAt(address) {
  const url = address.replace(/[?#].*/, "");
  if (url === scope) return `${scope}index.html`;
  return FILES.has(`${url}.html`) ? `${url}.html` : url;
}

/** Whether the address names its content, and so means the same in every version. */
function isHashed(/** @type {string} */ url) {
  return url.startsWith(scope) && /^[a-z]+-[0-9a-f]{12}\//.test(url.slice(scope.length));
}

/** The names of this copy's caches, oldest first. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {string} cacheName @param {string} url */
function findIn(cacheName, url) {
  return caches.match(url, { cacheName, ignoreVary: true });
}

/** A tab left open across an update still asks for its own version. @param {string} url */
async function findInAnyVersion(url) {
  for (const name of await ourCaches()) {
    const response = await findIn(name, url);
    if (response) return response;
  }
  return undefined;
}

/**
 * Cache this version. Nothing is stored until every file has arrived intact.
 * @param {boolean} isUpdate
 */
async function fill(isUpdate) {
  const files = await Promise.all(
    [...FILES].map(async ([url, integrity]) => ({ url, response: await obtain(url, integrity) })),
  );
  try {
    await caches.delete(CACHE); // a version brought back must count as the newest
    const cache = await caches.open(CACHE);
    const writes = files.map(({ url, response }) => cache.put(url, response));
    await Promise.allSettled(writes); // or a late one would hold space after the failure
    await Promise.all(writes);
  } catch (error) {
    await caches.delete(CACHE);
    if (/** @type {Error} */ (error).name === "QuotaExceededError") await tellNoRoom(isUpdate);
    throw error;
  }
}

/** @param {boolean} isUpdate */
async function tellNoRoom(isUpdate) {
  for (const client of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (client.url.startsWith(scope)) client.postMessage({ type: "no-room", scope, isUpdate });
  }
}

/** @param {string} url @param {string} integrity */
async function obtain(url, integrity) {
  const kept = isHashed(url) && (await findInAnyVersion(url));
  if (kept) return kept;
  if (/\.html?$/.test(url)) return obtainPage(url);
  // The page has just fetched most files. The digest turns away a stale or damaged copy.
  return fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
}

/** Hosts add scripts and banners to a page, so it need only name this version's code. @param {string} url */
async function obtainPage(url) {
  const response = await fetch(url, { cache: "reload" });
  const text = await response.clone().text();
  if (!response.ok || !text.includes(BUILD.code)) throw new Error(`${url} is of another version`);
  // Some hosts redirect index.html, and a navigation refuses a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Tell a page once every file is cached. @param {ExtendableMessageEvent} event */
async function confirmCached({ data, source }) {
  const found = await Promise.all([...FILES.keys()].map((url) => findIn(CACHE, url)));
  if (!found.every(Boolean)) {
    // Other code on the origin may have cleared it.
    refilling ??= fill(false).finally(() => (refilling = null));
    await refilling;
  }
  if (FILES.has(data.from)) await dropOlderVersions();
  source?.postMessage("cached");
}

/**
 * The folder's address without its last slash is outside any scope that this worker may have.
 * But browsers keep a host's permanent redirect, and follow it offline.
 * @param {Client} page
 */
async function learnRedirect(page) {
  const hasFolderPage = page.url.replace(/[?#].*/, "") === scope;
  if (!hasFolderPage || new URL(scope).pathname === "/") return;
  await fetch(scope.slice(0, -1), { redirect: "manual", cache: "force-cache" }).catch(() => {});
}

/** Call when a tab of this version is open. If it is the only tab, no older one is in use. */
async function dropOlderVersions() {
  if ((await worker.clients.matchAll({ type: "window" })).length > 1) return;
  const names = await ourCaches();
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

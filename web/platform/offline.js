// The page's side of offline play and updates. sw.js does the caching.
// Addresses here are those of the built site, where all the bundles share one folder.

import { hasSnapshot } from "../engine/snapshot.js";

const CHECK_EVERY = 30 * 60 * 1000;

/**
 * Cache the site and watch for new versions. Without service workers, it does nothing.
 * @param {object} listeners
 * @param {() => void} listeners.onReady every file is cached
 * @param {(apply: () => void) => void} listeners.onUpdate a new version is fully downloaded;
 *   `apply` switches to it and reloads
 */
export async function keepOffline({ onReady, onUpdate }) {
  const registration = await register();
  if (!registration) return;
  const { serviceWorker } = navigator;

  const offer = () => onUpdate(() => switchVersion(registration));
  const confirm = () =>
    registration.active?.postMessage({ type: "confirm", from: import.meta.url });
  const follow = (/** @type {ServiceWorker | null} */ worker) => {
    const isUpdate = registration.active !== null;
    worker?.addEventListener("statechange", () => {
      if (isUpdate && worker.state === "installed") offer();
      if (!isUpdate && worker.state === "activated") confirm();
    });
  };
  serviceWorker.addEventListener("message", async ({ data }) => {
    if (data !== "cached") return;
    await prepareNextStart().catch(() => {}); // without it the next start is only slower
    onReady();
  });
  serviceWorker.startMessages();
  registration.addEventListener("updatefound", () => follow(registration.installing));
  follow(registration.installing ?? registration.waiting);
  if (registration.active && registration.waiting) offer();
  confirm();

  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY);
  if (registration.active) check();
}

/** Have a second worker store a snapshot, so that the one in play is not held up. */
async function prepareNextStart() {
  if (await hasSnapshot()) return;
  new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
}

async function register() {
  try {
    return await navigator.serviceWorker.register(new URL("../sw.js", import.meta.url));
  } catch {
    return undefined; // plain HTTP, a private window or blocked storage
  }
}

/** @param {ServiceWorkerRegistration} registration */
function switchVersion({ waiting }) {
  if (!waiting) {
    location.reload(); // another tab has switched already
    return;
  }
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage({ type: "activate" });
}

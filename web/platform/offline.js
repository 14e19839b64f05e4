// The page's side of offline play and updates. sw.js does the caching.
// Addresses here are those of the built site, where all the bundles share one folder.

import { hasSnapshot } from "../engine/snapshot.js";

const CHECK_EVERY = 30 * 60 * 1000;
const FIRST_RETRY = 3000;

/**
 * @typedef {object} Listeners
 * @property {() => void} onReady every file is cached
 * @property {(apply: () => void) => void} onUpdate a new version is fully downloaded;
 *   `apply` switches to it and reloads
 * @property {(isUpdate: boolean, retry: () => void) => void} [onNoRoom] the files do not fit, and
 *   this tab will not try again until `retry`
 */

/**
 * Cache the site and watch for new versions. Without service workers, it does nothing.
 * @param {Listeners} listeners
 */
export function keepOffline(listeners) {
  const container = serviceWorkers();
  if (container) new Keeper(container, listeners).start();
}

function serviceWorkers() {
  try {
    return navigator.serviceWorker; // absent over plain HTTP
  } catch {
    return undefined; // a sandboxed frame
  }
}

class Keeper {
  #container;
  #listeners;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #cached = false;
  #noRoom = false;

  /** @param {ServiceWorkerContainer} container @param {Listeners} listeners */
  constructor(container, listeners) {
    this.#container = container;
    this.#listeners = listeners;
  }

  start() {
    this.#container.addEventListener("message", ({ data }) => this.#hear(data));
    this.#container.startMessages();
    const check = () => document.hidden || this.#check();
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    setInterval(check, CHECK_EVERY);
    this.#check();
    this.#retryAfter(FIRST_RETRY);
  }

  /** A weak signal fails a download with no `online` event to follow. @param {number} wait */
  #retryAfter(wait) {
    setTimeout(() => {
      if (this.#cached || wait > CHECK_EVERY) return;
      if (this.#registration?.installing) return this.#retryAfter(wait);
      this.#check();
      this.#retryAfter(2 * wait);
    }, wait);
  }

  /** It registers each time, since the browser drops a registration whose first caching failed. */
  async #check() {
    if (this.#noRoom || this.#registration?.installing) return;
    const script = new URL("../sw.js", import.meta.url);
    const registration = await this.#container.register(script).catch(() => undefined);
    if (!registration) return; // no network, a private window or blocked storage
    if (registration !== this.#registration) this.#adopt(registration);
    if (!this.#cached) this.#confirm();
    if (registration.active && !document.hidden) registration.update().catch(() => {});
  }

  /** @param {ServiceWorkerRegistration} registration */
  #adopt(registration) {
    this.#registration = registration;
    const offer = () => this.#listeners.onUpdate(() => switchVersion(registration));
    const follow = (/** @type {ServiceWorker | null} */ worker) => {
      const isUpdate = registration.active !== null;
      worker?.addEventListener("statechange", () => {
        if (isUpdate && worker.state === "installed") offer();
        if (!isUpdate && worker.state === "activated") this.#confirm();
      });
    };
    registration.addEventListener("updatefound", () => follow(registration.installing));
    follow(registration.installing ?? registration.waiting);
    if (registration.active && registration.waiting) offer();
  }

  #confirm() {
    this.#registration?.active?.postMessage({ type: "confirm", from: import.meta.url });
  }

  /** @param {any} news */
  async #hear(news) {
    if (news === "cached" && !this.#cached) {
      this.#cached = true;
      await prepareNextStart().catch(() => {}); // without it the next start is only slower
      this.#listeners.onReady();
    }
    if (news?.type === "no-room" && news.scope === new URL("..", import.meta.url).href) {
      this.#noRoom = true;
      this.#listeners.onNoRoom?.(news.isUpdate, () => {
        this.#noRoom = false;
        this.#check();
      });
    }
  }
}

/** Have a second worker store a snapshot, so that the one in play is not held up. */
async function prepareNextStart() {
  if (await hasSnapshot()) return;
  new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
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

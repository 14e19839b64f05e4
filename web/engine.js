// The page's line to the Python engine. It replaces a worker that dies, and asks again.

/** @import { Order, Report, Start } from "./runtime-messages.js" */

const RESTARTS = 2; // in a row, with no answer between them
const PATIENCE = 20; // seconds of silence; Python may well be busy for several on a slow phone
const LOAD_NUMPY = /** @satisfies {Order} */ ({ load: "numpy" });

/**
 * @typedef {object} Listeners
 * @property {(fraction: number) => void} onProgress the share of the runtime's bytes received
 * @property {() => void} onReady once for each `start()` that succeeds
 * @property {(message: string) => void} onFailure calls then wait for another `start()`
 */

function isServedFromCache() {
  try {
    return !!navigator.serviceWorker.controller;
  } catch {
    return false; // plain HTTP, or a sandbox
  }
}

export class Engine {
  #listeners;
  /** @type {Worker | null} */
  #worker = null;
  /** Oldest first. @type {{ text: string, resolve: (reply: any) => void }[]} */
  #pending = [];
  /** Those who wait for numpy. @type {{ resolve: () => void, reject: (error: Error) => void }[]} */
  #awaitingNumpy = [];
  #ready = false;
  #announced = false;
  #hasFailed = false;
  #unproven = false; // the latest worker has yet to answer a call
  #restarts = 0;
  #watchdog = 0;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /** Begin loading, or try again after a failure. */
  start() {
    if (this.#worker) return;
    this.#restarts = 0;
    this.#announced = false;
    this.#spawn();
  }

  /**
   * Calls are answered in order, and may be made before the engine is ready.
   * @param {object} request
   * @returns {Promise<any>} the reply of `mineduel.api.handle`
   */
  call(request) {
    return new Promise((resolve) => {
      const text = JSON.stringify(request);
      this.#pending.push({ text, resolve });
      if (!this.#ready) return;
      this.#worker?.postMessage(text);
      if (this.#pending.length === 1) this.#watch();
    });
  }

  /**
   * Fetch and import numpy, while other calls go on being answered. A replaced worker starts
   * without it, so call this whenever the engine says that it is missing.
   * @returns {Promise<void>} rejects with a message for the player, and may then be tried again
   */
  loadNumpy() {
    return new Promise((resolve, reject) => {
      this.#awaitingNumpy.push({ resolve, reject });
      if (this.#ready && this.#awaitingNumpy.length === 1) this.#worker?.postMessage(LOAD_NUMPY);
    });
  }

  #spawn() {
    try {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch {
      this.#fail("This browser would not start the game's Web Worker.");
      return;
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // A script that throws gives an ErrorEvent, and one that cannot be fetched a bare Event.
      if (event instanceof ErrorEvent) this.#restart();
      else this.#fail("The file worker.js could not be loaded. Reloading the page may help.");
    };
    /** @type {Start} */
    const start = {
      fresh: this.#hasFailed,
      wary: this.#unproven,
      cached: isServedFromCache() && !this.#hasFailed,
    };
    this.#worker.postMessage(start);
    this.#unproven = true;
    this.#watch();
  }

  /** @param {Report} report */
  #receive(report) {
    switch (report.type) {
      case "alive":
        this.#restartWhenFreed(report.lock);
        break;
      case "progress":
        if (!this.#announced) this.#listeners.onProgress(report.fraction);
        break;
      case "ready":
        this.#becomeReady();
        break;
      case "reply":
        this.#restarts = 0;
        this.#unproven = false;
        this.#pending.shift()?.resolve(JSON.parse(report.text));
        break;
      case "numpy":
        for (const { resolve, reject } of this.#awaitingNumpy.splice(0)) {
          if (report.failure === null) resolve();
          else reject(new Error(report.failure));
        }
        break;
      case "failed":
        this.#fail(report.message);
        break;
      case "crashed":
        this.#restart();
        break;
    }
    this.#watch();
  }

  #becomeReady() {
    this.#ready = true;
    this.#hasFailed = false;
    for (const { text } of this.#pending) this.#worker?.postMessage(text);
    if (this.#awaitingNumpy.length) this.#worker?.postMessage(LOAD_NUMPY);
    if (this.#announced) return;
    this.#announced = true;
    this.#listeners.onReady();
  }

  /** @param {string} lock held by the worker for as long as it lives */
  #restartWhenFreed(lock) {
    const worker = this.#worker;
    const freed = () => this.#worker === worker && this.#restart();
    navigator.locks.request(lock, freed).catch(() => {});
  }

  /** Time the worker's silence afresh, if it owes us a word. */
  #watch() {
    clearInterval(this.#watchdog);
    if (!this.#worker || (this.#ready && this.#pending.length === 0)) return;
    // Count ticks, not the time of day, so that a sleeping device is not taken for a dead worker.
    let left = PATIENCE * (this.#restarts + 1);
    this.#watchdog = setInterval(() => --left === 0 && this.#restart(), 1000);
  }

  #restart() {
    if (this.#restarts++ === RESTARTS) {
      this.#fail("The game's engine keeps stopping.");
      return;
    }
    this.#stop();
    this.#spawn();
  }

  /** @param {string} message */
  #fail(message) {
    this.#stop();
    this.#hasFailed = true;
    this.#listeners.onFailure(message);
  }

  #stop() {
    clearInterval(this.#watchdog);
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    this.#ready = false;
  }
}

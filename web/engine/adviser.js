// Hints, chances and reviews run in a worker of their own, so that a move never waits behind them.

import { Engine, Refusal } from "./client.js";

const GRACE_MS = 2000; // a short call is cheaper to finish than a worker is to replace
const IDLE_MS = 3 * 60 * 1000;

class Adviser {
  /** Settles with the worker's start, and is null while there is none. @type {Promise<void> | null} */
  #started = null;
  #starting = { resolve() {}, reject(/** @type {Refusal} */ _) {} };
  /** Calls go one at a time, as one that is posted cannot be taken back. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #underWay = 0;
  #idleTimer = 0;
  #engine = new Engine(
    {
      onProgress() {},
      onReady: () => this.#starting.resolve(),
      onFailure: (message) => this.#end(new Refusal({ kind: "load", message })),
    },
    "advice",
  );

  /**
   * @param {object} request
   * @param {AbortSignal} signal rejects the call at once, with its reason
   * @returns {Promise<any>} the reply; after a Refusal, calling again tries again
   */
  advise(request, signal) {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = () => reject(signal.reason);
      signal.addEventListener("abort", abort);
      this.#underWay++;
      clearTimeout(this.#idleTimer);
      this.#engine
        .withNumpy(() => this.#consult(request, signal), signal)
        .then(resolve, reject)
        .finally(() => {
          signal.removeEventListener("abort", abort);
          if (--this.#underWay === 0) this.#idleTimer = setTimeout(() => this.#end(), IDLE_MS);
        });
    });
  }

  /** Frees the worker. A later call starts another. @param {Refusal} [why] */
  #end(why) {
    if (why) this.#starting.reject(why);
    this.#started = null;
    this.#engine.stop(why);
  }

  /** @param {object} request @param {AbortSignal} signal */
  async #consult(request, signal) {
    await this.#start(); // outside the queue, so that all who wait share one failure
    const reply = this.#queue.then(() => this.#send(request, signal));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /** @param {object} request @param {AbortSignal} signal */
  async #send(request, signal) {
    signal.throwIfAborted();
    await this.#start(); // the call before may have cost the worker its life
    signal.throwIfAborted();
    let grace = 0;
    const abort = () => {
      grace = setTimeout(() => this.#end(), GRACE_MS);
    };
    signal.addEventListener("abort", abort);
    try {
      return await this.#engine.call(request);
    } finally {
      signal.removeEventListener("abort", abort);
      clearTimeout(grace);
    }
  }

  #start() {
    this.#started ??= new Promise((resolve, reject) => {
      this.#starting = { resolve, reject };
    });
    const outcome = this.#started;
    this.#engine.start(); // may fail at once, and clear `started`
    return outcome;
  }
}

export const adviser = new Adviser();

// Hints, chances and reviews run in a worker of their own, so that a move never waits behind them.

import { Engine, Refusal } from "./client.js";

const GRACE_MS = 2000; // a short call is cheaper to finish than a worker is to replace
const IDLE_MS = 3 * 60 * 1000;
const NUMPY_LOADS = 3; // for one call, since each replaced worker needs its own

/** Settles with the worker's start, and is null while there is none. @type {Promise<void> | null} */
let started = null;
let starting = { resolve() {}, reject(/** @type {Refusal} */ _) {} };
/** Calls go one at a time, as one that is posted cannot be taken back. @type {Promise<unknown>} */
let queue = Promise.resolve();
let underWay = 0;
let idleTimer = 0;

const engine = new Engine(
  {
    onProgress() {},
    onReady: () => starting.resolve(),
    onFailure(message) {
      const refusal = new Refusal({ kind: "load", message });
      starting.reject(refusal);
      end(refusal);
    },
  },
  "advice",
);

/**
 * @param {object} request
 * @param {AbortSignal} signal rejects the call at once, with its reason
 * @returns {Promise<any>} the reply; after a Refusal, calling again tries again
 */
export function advise(request, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    underWay++;
    clearTimeout(idleTimer);
    consult(request, signal)
      .then(resolve, reject)
      .finally(() => {
        signal.removeEventListener("abort", abort);
        if (--underWay === 0) idleTimer = setTimeout(() => end(), IDLE_MS);
      });
  });
}

/** @param {object} request @param {AbortSignal} signal */
async function consult(request, signal) {
  for (let loads = 0; ; loads++) {
    await start(); // outside the queue, so that all who wait share one failure
    const reply = queue.then(() => send(request, signal));
    queue = reply.catch(() => {});
    try {
      return await reply;
    } catch (error) {
      if (!isKind("numpy", error) || loads === NUMPY_LOADS) throw error;
    }
    signal.throwIfAborted();
    await engine.loadNumpy().catch((error) => {
      if (!isKind("stopped", error)) throw error; // ended because of another call: go round again
    });
    signal.throwIfAborted();
  }
}

/** @param {object} request @param {AbortSignal} signal */
async function send(request, signal) {
  signal.throwIfAborted();
  await start(); // the call before may have cost the worker its life
  signal.throwIfAborted();
  let grace = 0;
  const abort = () => {
    grace = setTimeout(() => end(), GRACE_MS);
  };
  signal.addEventListener("abort", abort);
  try {
    return await engine.call(request);
  } finally {
    signal.removeEventListener("abort", abort);
    clearTimeout(grace);
  }
}

function start() {
  const outcome =
    started ??
    new Promise((resolve, reject) => {
      starting = { resolve, reject };
    });
  started = outcome;
  engine.start(); // may fail at once, and clear `started`
  return outcome;
}

/** @param {Refusal} [why] */
function end(why) {
  started = null;
  engine.stop(why);
}

/** @param {string} kind @param {unknown} error */
const isKind = (kind, error) => error instanceof Refusal && error.kind === kind;

// Requests to the engine, and the loading of it.

import { byId } from "./dom.js";
import { Engine } from "./engine.js";
import { dismiss, notify } from "./notices.js";

/** The engine's "no", with its reason. */
export class Refusal extends Error {
  /** @param {{ kind: string, message: string }} error */
  constructor({ kind, message }) {
    super(message);
    this.kind = kind;
  }
}

const root = document.documentElement;
const progress = byId("progress", HTMLProgressElement);

/** Fires `fetched` when its files are in, and `ready` when the engine can answer a move. */
export const engineEvents = new EventTarget();

export const engine = new Engine({
  onProgress(fraction) {
    progress.value = fraction;
    if (fraction === 1) engineEvents.dispatchEvent(new Event("fetched"));
  },
  onReady() {
    root.dataset.engine = "ready";
    dismiss("engine");
    engineEvents.dispatchEvent(new Event("ready"));
  },
  onFailure(message) {
    root.dataset.engine = "failed";
    delete root.dataset.ready;
    notify("engine", message, { label: "Retry", run: startEngine });
  },
});

export const engineIsReady = () => root.dataset.engine === "ready";

export function startEngine() {
  root.dataset.engine = "loading";
  dismiss("engine");
  engine.start();
}

/**
 * @param {string} op
 * @param {object} details
 * @returns {Promise<any>}
 */
export async function ask(op, details) {
  let reply = await engine.call({ op, ...details });
  while (reply.error?.kind === "numpy") {
    await loadNumpy();
    reply = await engine.call({ op, ...details });
  }
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}

/** @type {Promise<void> | null} */
let numpyLoading = null;

/** Master and the coach need numpy. Resolves once it is in, however many retries that takes. */
function loadNumpy() {
  numpyLoading ??= new Promise((resolve) => {
    function attempt() {
      root.dataset.numpy = "loading";
      dismiss("numpy");
      engine
        .loadNumpy()
        .then(
          () => {
            numpyLoading = null;
            resolve();
          },
          ({ message }) => notify("numpy", message, { label: "Retry", run: attempt }),
        )
        .finally(() => delete root.dataset.numpy);
    }
    attempt();
  });
  return numpyLoading;
}

/**
 * For `catch`: hands a refusal to `handle`, and lets a fault in our own code through.
 * @template T
 * @param {(refusal: Refusal) => T} handle
 * @returns {(error: unknown) => T}
 */
export const onRefusal = (handle) => (error) => {
  if (error instanceof Refusal) return handle(error);
  throw error;
};

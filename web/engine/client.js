// The page's line to the Python engine. It replaces a worker that dies, and asks again, once.

import { Countdown } from "./countdown.js";

/** @import { Message } from "./protocol.js" */
/** @import { Order, Report, Start } from "./reports.js" */

const RESTARTS = 2; // in a row, with no answer between them and no order to blame
const PATIENCE = 20; // seconds of silence; Python may well be busy for several on a slow phone
const NUMPY_LOADS = 3; // for one call, since each replaced worker needs its own
const LOAD_NUMPY = /** @satisfies {Order} */ ({ load: "numpy" });
const SCRIPT = "worker.js";

/**
 * @typedef {object} Listeners
 * @property {(fraction: number) => void} onProgress the share of the runtime's bytes received
 * @property {() => void} onReady once for each `start()` that succeeds
 * @property {(message: Message) => void} onFailure calls then wait for another `start()`
 */

/** @typedef {{ resolve: (value?: any) => void, reject: (refusal: Refusal) => void }} Waiter */

/** The engine's "no". To Python's kinds, the client adds "fault", "load" and "stopped". */
export class Refusal extends Error {
  /** @param {{ kind: string, message: Message }} error */
  constructor({ kind, message }) {
    super(message.id);
    this.kind = kind;
    this.reason = message;
  }
}

/** @param {string} kind @param {string} id @param {Message["args"]} args */
const refusal = (kind, id, args = {}) => new Refusal({ kind, message: { id, args } });

/** @param {string} kind @param {unknown} error */
const isKind = (kind, error) => error instanceof Refusal && error.kind === kind;

/** The one that early.js started, once. After this it starts none. */
function takeEarlyWorker() {
  const { earlyWorker } = /** @type {{ earlyWorker?: Worker }} */ (globalThis);
  Object.assign(globalThis, { earlyWorker: undefined });
  return earlyWorker;
}

export class Engine {
  #listeners;
  #name;
  /** @type {Worker | null} */
  #worker = null;
  /** Oldest first. @type {(Waiter & { text: string })[]} */
  #pending = [];
  /** @type {Waiter[]} */
  #awaitingNumpy = [];
  /** Orders that a worker died on, and none has carried out since. @type {Set<Order>} */
  #suspects = new Set();
  /** @type {"fetching" | "starting" | "ready" | "importing"} */
  #stage = "fetching";
  #announced = false;
  #hasFailed = false;
  #unproven = false; // the latest worker has yet to answer a call
  #whole = false; // the lean interpreter has failed
  #restarts = 0;
  #watchdog = new Countdown(() => this.#timeOut());

  /** @param {Listeners} listeners @param {string} name the worker's, as a debugger shows it */
  constructor(listeners, name = "play") {
    this.#listeners = listeners;
    this.#name = name;
  }

  /** Begin loading, or try again after a failure or a `stop()`. */
  start() {
    if (this.#worker) return;
    this.#restarts = 0;
    this.#announced = false;
    this.#spawn();
  }

  /** End the worker, and reject whatever waits for it. */
  stop(why = refusal("stopped", "engine-stopped")) {
    this.#end();
    this.#unproven = false;
    for (const { reject } of [...this.#pending.splice(0), ...this.#awaitingNumpy.splice(0)]) {
      reject(why);
    }
  }

  /**
   * Calls are answered in order, and may be made before the engine is ready.
   * @param {object} request
   * @returns {Promise<any>} the reply of `mineduel.api.handle`, or else a Refusal
   */
  call(request) {
    return new Promise((resolve, reject) => {
      const text = JSON.stringify(request);
      this.#pending.push({ text, resolve, reject });
      this.#send(text);
    });
  }

  /**
   * Make an attempt, and make it again with numpy loaded if it was refused for the lack of it.
   * @template T
   * @param {() => Promise<T>} attempt
   * @param {AbortSignal} signal stops further attempts
   * @param {(loading: boolean) => void} [onLoading]
   * @returns {Promise<T>}
   */
  async withNumpy(attempt, signal, onLoading) {
    for (let loads = 0; ; loads++) {
      try {
        return await attempt();
      } catch (error) {
        if (!isKind("numpy", error) || loads === NUMPY_LOADS) throw error;
      }
      signal.throwIfAborted();
      onLoading?.(true);
      try {
        await this.loadNumpy();
      } catch (error) {
        if (!isKind("stopped", error)) throw error; // ended because of another call: go round again
      } finally {
        onLoading?.(false);
      }
      signal.throwIfAborted();
    }
  }

  /**
   * Fetch and import numpy, while other calls go on being answered. A replaced worker starts
   * without it.
   * @returns {Promise<void>} after a Refusal, it may be tried again
   */
  loadNumpy() {
    return new Promise((resolve, reject) => {
      if (this.#awaitingNumpy.push({ resolve, reject }) === 1) this.#send(LOAD_NUMPY);
    });
  }

  get #ready() {
    return this.#stage === "ready" || this.#stage === "importing";
  }

  /** The order that the worker is taken to be busy with. @returns {Order | undefined} */
  get #inHand() {
    if (!this.#ready) return undefined;
    if (this.#pending.length && this.#stage !== "importing") return this.#pending[0].text;
    return this.#awaitingNumpy.length ? LOAD_NUMPY : undefined;
  }

  /** @param {Order} order */
  #send(order) {
    if (!this.#ready) return;
    this.#worker?.postMessage(order);
    if (this.#inHand === order && this.#pending.length <= 1) this.#watch();
  }

  #spawn() {
    const address = new URL(SCRIPT, import.meta.url);
    if (this.#hasFailed) {
      // The HTTP cache may hold a damaged copy: mend it for later visits, and pass over it now.
      fetch(address.href, { cache: "reload" }).catch(() => {});
      address.search = `${Math.random()}`;
    }
    try {
      this.#worker = takeEarlyWorker() ?? new Worker(address, { type: "module", name: this.#name });
    } catch {
      this.#fail({ id: "needs-worker", args: {} });
      return;
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      if (this.#stage === "fetching") this.#fail({ id: "file-not-run", args: { file: SCRIPT } });
      else this.#replace();
    };
    /** @type {Start} */
    const start = { fresh: this.#hasFailed, wary: this.#unproven, whole: this.#whole };
    this.#worker.postMessage(start);
    this.#unproven = true;
    this.#watch();
  }

  /** @param {Report} report */
  #receive(report) {
    if (this.#stage === "fetching") this.#stage = "starting";
    switch (report.type) {
      case "alive":
        this.#replaceWhenFreed(report.lock);
        break;
      case "progress":
        if (!this.#announced) this.#listeners.onProgress(report.fraction);
        break;
      case "ready":
        this.#becomeReady();
        break;
      case "reply":
        this.#settleCall(outcomeOf(report.text));
        break;
      case "raised":
        this.#settleCall(refusal("fault", "engine-fault", { cause: report.cause }));
        break;
      case "importing-numpy":
        this.#stage = "importing";
        break;
      case "numpy":
        this.#stage = "ready";
        this.#settleNumpy(report.failure && new Refusal({ kind: "load", message: report.failure }));
        break;
      case "failed":
        this.#fail(report.message);
        break;
      case "crashed":
        this.#whole = true;
        this.#replace();
        break;
    }
    this.#watch();
  }

  #becomeReady() {
    this.#stage = "ready";
    this.#hasFailed = false;
    for (const { text } of this.#pending) this.#worker?.postMessage(text);
    if (this.#awaitingNumpy.length) this.#worker?.postMessage(LOAD_NUMPY);
    if (this.#announced) return;
    this.#announced = true;
    this.#listeners.onReady();
  }

  /** @param {unknown} outcome the oldest call's reply, or its Refusal */
  #settleCall(outcome) {
    const call = this.#pending.shift();
    if (!call) return;
    this.#restarts = 0;
    this.#unproven = false;
    const refused = outcome instanceof Refusal;
    // A request that kills a worker with numpy gets this refusal from the next, and is made again.
    if (!refused || outcome.kind !== "numpy") this.#suspects.delete(call.text);
    if (refused) call.reject(outcome);
    else call.resolve(outcome);
  }

  /** @param {Refusal | null} failure */
  #settleNumpy(failure) {
    this.#suspects.delete(LOAD_NUMPY);
    for (const { resolve, reject } of this.#awaitingNumpy.splice(0)) {
      if (failure) reject(failure);
      else resolve();
    }
  }

  /** @param {string} lock held by the worker for as long as it lives */
  #replaceWhenFreed(lock) {
    const worker = this.#worker;
    const freed = () => this.#worker === worker && this.#replace();
    navigator.locks.request(lock, freed).catch(() => {});
  }

  /** Time the worker's silence afresh, if it owes us a word. A second try gets longer. */
  #watch() {
    const order = this.#inHand;
    if (order) this.#watchdog.set(PATIENCE * (this.#suspects.has(order) ? 2 : 1));
    else if (this.#worker && !this.#ready) this.#watchdog.set(PATIENCE * (this.#restarts + 1));
    else this.#watchdog.clear();
  }

  #timeOut() {
    this.#whole ||= this.#stage === "starting"; // a trap can leave Pyodide's start waiting for ever
    if (this.#stage === "fetching") this.#fail({ id: "file-stalled", args: { file: SCRIPT } });
    else this.#replace();
  }

  #replace() {
    const order = this.#inHand;
    if (order) this.#blame(order);
    else if (this.#restarts++ === RESTARTS) {
      this.#fail({ id: "engine-keeps-stopping", args: {} });
      return;
    }
    this.#end();
    this.#spawn();
  }

  /** One lost worker may be chance. The second fails the order. @param {Order} order */
  #blame(order) {
    if (!this.#suspects.has(order)) this.#suspects.add(order);
    else if (order === LOAD_NUMPY) this.#settleNumpy(refusal("load", "engine-stopped"));
    else this.#settleCall(refusal("fault", "engine-stopped"));
  }

  /** @param {Message} message */
  #fail(message) {
    this.#end();
    this.#hasFailed = true;
    this.#listeners.onFailure(message);
  }

  #end() {
    this.#watchdog.clear();
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    this.#stage = "fetching";
  }
}

/** The reply in this text, or its Refusal. @param {string} text */
function outcomeOf(text) {
  try {
    const reply = JSON.parse(text);
    return reply?.error ? new Refusal(reply.error) : reply;
  } catch (error) {
    return refusal("fault", "engine-fault", { cause: String(error) }); // Python can write NaN
  }
}

// One relay, by NIP-01: stays connected and subscribed, and tells what became of each event.
// nostr-tools' own pool checks each signature as it arrives, so a flood would freeze the page.

/** @import { Event } from "nostr-tools/pure" */
/** @typedef {"connect" | "answer" | "idle" | "again"} Timer */
/**
 * @typedef {object} Subscriber
 * @property {object[]} filters
 * @property {(refusal: string) => void} onState blank once it has had all its stored events
 * @property {(event: Event, live: boolean) => void} onEvent not yet checked in any way
 */

export const UNREACHABLE = "unreachable";

const LONGEST_FRAME = 8192;
/** A socket can look open long after the network has changed. Only silence tells. */
const ANSWER_MS = 6000;
const IDLE_MS = 45_000;
const PARTING_MS = 1000;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 15_000];
const PROBE = "probe";
const NO_EVENT = { ids: ["0".repeat(64)], limit: 1 };

/** @param {number} failures */
const pauseAfter = (failures) =>
  Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS) * (1 - Math.random() / 4);

/** @param {unknown} reason */
const refusalOf = (reason) => (typeof reason === "string" && reason.slice(0, 200)) || "error:";

export class Relay {
  #address;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<Timer, ReturnType<typeof setTimeout>>} */
  #timers = new Map();
  /** @type {Map<string, Subscriber & { stage: "asked" | "live" | "refused" }>} */
  #subscriptions = new Map();
  /** By event, oldest first. @type {Map<string, (refusal: string) => void>} */
  #unanswered = new Map();
  #count = 0;
  #drops = 0;

  /** @param {string} address */
  constructor(address) {
    this.#address = address;
    this.#after("connect", 0, () => this.#connect());
  }

  /** @param {Subscriber} subscriber @returns {() => void} ends it */
  subscribe(subscriber) {
    const id = `${++this.#count}`;
    this.#subscriptions.set(id, { ...subscriber, stage: "asked" });
    this.#ask("REQ", id, ...subscriber.filters);
    if (!this.#socket && this.#drops) this.check();
    return () => this.#subscriptions.delete(id) && this.#send("CLOSE", id);
  }

  /** @param {Event} event @returns {Promise<string>} blank if it was taken, or else why not */
  publish(event) {
    return new Promise((answered) => {
      if (this.#ask("EVENT", event)) this.#unanswered.set(event.id, answered);
      else answered(UNREACHABLE);
    });
  }

  /** Finds out now whether the relay can be reached. */
  check() {
    if (!this.#socket) this.#connect();
    else if (this.#ask("REQ", PROBE, NO_EVENT)) this.#renew("refused");
  }

  close() {
    const socket = this.#detach();
    // A relay may skip what it has yet to read from a socket that has closed.
    setTimeout(() => socket?.close(), PARTING_MS);
  }

  #connect() {
    this.#after("connect", ANSWER_MS, () => this.#drop());
    try {
      this.#socket = new WebSocket(this.#address);
    } catch {
      return this.#drop(); // a page on HTTPS may not use ws://
    }
    this.#socket.onopen = () => {
      this.#cancel("connect");
      this.#renew();
    };
    this.#socket.onclose = this.#socket.onerror = () => this.#drop();
    this.#socket.onmessage = ({ data }) => this.#receive(data);
  }

  #detach() {
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onclose = socket.onerror = socket.onmessage = null;
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
    this.#socket = null;
    return socket;
  }

  #drop() {
    this.#detach()?.close();
    this.#after("connect", pauseAfter(++this.#drops), () => this.#connect());
    for (const answered of this.#unanswered.values()) answered(UNREACHABLE);
    this.#unanswered.clear();
    for (const { onState } of [...this.#subscriptions.values()]) onState(UNREACHABLE);
  }

  /** @param {string} [stage] only those that are at this one */
  #renew(stage) {
    for (const [id, subscription] of this.#subscriptions) {
      if (stage && subscription.stage !== stage) continue;
      subscription.stage = "asked";
      this.#ask("REQ", id, ...subscription.filters);
    }
  }

  /** @param {unknown} data */
  #receive(data) {
    const [type, about, value, reason] = readFrame(data);
    const subscription = this.#subscriptions.get(about);
    if (type === "EVENT" && value) subscription?.onEvent(value, subscription.stage === "live");
    if (!["OK", "EOSE", "CLOSED"].includes(type)) return;
    this.#cancel("answer");
    this.#after("idle", IDLE_MS, () => this.check());
    if (type === "OK") this.#judged(about, value === true ? "" : refusalOf(reason));
    else if (about === PROBE) this.#probed();
    else if (subscription) {
      subscription.stage = type === "EOSE" ? "live" : "refused";
      if (type === "CLOSED") this.#after("again", LONGEST_PAUSE_MS, () => this.#renew("refused"));
      subscription.onState(type === "EOSE" ? "" : refusalOf(value));
    }
    if (this.#unanswered.size) this.#after("answer", ANSWER_MS, () => this.#drop());
  }

  #probed() {
    this.#drops = 0;
    this.#send("CLOSE", PROBE);
  }

  /**
   * @param {string} given some relays leave the id out of a refusal
   * @param {string} refusal
   */
  #judged(given, refusal) {
    const [id] = given ? [given] : this.#unanswered.keys();
    this.#unanswered.get(id)?.(refusal.startsWith("duplicate") ? "" : refusal);
    this.#unanswered.delete(id);
    this.#drops = 0;
  }

  /** Sends something that the relay must answer. @param {unknown[]} frame */
  #ask(...frame) {
    const sent = this.#send(...frame);
    if (sent && !this.#timers.has("answer")) this.#after("answer", ANSWER_MS, () => this.#drop());
    return sent;
  }

  /** @param {unknown[]} frame */
  #send(...frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(frame));
    return true;
  }

  /**
   * @param {Timer} name
   * @param {number} ms
   * @param {() => void} action
   */
  #after(name, ms, action) {
    this.#cancel(name);
    const fire = () => {
      this.#timers.delete(name);
      action();
    };
    this.#timers.set(name, setTimeout(fire, ms));
  }

  /** @param {Timer} name */
  #cancel(name) {
    clearTimeout(this.#timers.get(name));
    this.#timers.delete(name);
  }
}

/** @param {unknown} data @returns {any[]} empty for what is too long or is no frame */
function readFrame(data) {
  if (typeof data !== "string" || data.length > LONGEST_FRAME) return [];
  try {
    const frame = JSON.parse(data);
    return Array.isArray(frame) ? frame : [];
  } catch {
    return [];
  }
}

// One relay, by NIP-01: stays connected and subscribed, and gets the latest event accepted.
// nostr-tools' own pool checks each signature as it arrives, so a flood would freeze the page.

/** @import { Event } from "nostr-tools/pure" */
/** @typedef {"connect" | "answer" | "idle" | "resend"} Timer */
/**
 * @typedef {object} Owner
 * @property {() => void} onChange `usable` or `failed` may have changed
 * @property {(event: Event, live: boolean) => void} onEvent not yet checked in any way
 */

const LONGEST_FRAME = 8192;
const CONNECT_MS = 15_000;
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

export class Relay {
  #address;
  #owner;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<Timer, number>} */
  #timers = new Map();
  #filter;
  #subscription = 0;
  /** Whether the subscription has had all its stored events. */
  #live = false;
  /** Whether any subscription on this socket has. */
  #ready = false;
  /** @type {Event | null} */
  #latest = null;
  #sent = "";
  #accepted = "";
  #drops = 0;
  #refusals = 0;
  /** It refuses our events, and not just for their rate: it wants pay, say, or a truer clock. */
  #unwilling = false;

  /**
   * @param {string} address
   * @param {object} filter
   * @param {Owner} owner
   */
  constructor(address, filter, owner) {
    this.#address = address;
    this.#filter = filter;
    this.#owner = owner;
    this.#after("connect", 0, () => this.#connect());
  }

  get usable() {
    return this.#ready && !this.#unwilling;
  }

  get failed() {
    return !this.usable && (this.#drops > 0 || this.#unwilling);
  }

  /** @param {object} filter */
  listen(filter) {
    this.#filter = filter;
    if (this.#send("CLOSE", `${this.#subscription}`)) this.#subscribe();
  }

  /** Replaces any event that is still to be sent. @param {Event | null} event */
  publish(event) {
    this.#latest = event;
    if (!this.#timers.has("resend")) this.#flush();
  }

  /** Finds out now whether the relay can be reached. */
  check() {
    if (!this.#socket) this.#connect();
    else if (this.#ready) this.#ask("REQ", PROBE, NO_EVENT);
  }

  /** Sends what is unsent, even during a pause, and then this. @param {Event | null} farewell */
  part(farewell) {
    this.#flush();
    if (farewell) this.#send("EVENT", farewell);
  }

  close() {
    const socket = this.#detach();
    // A relay may skip what it has yet to read from a socket that has closed.
    setTimeout(() => socket?.close(), PARTING_MS);
  }

  #connect() {
    this.#after("connect", CONNECT_MS, () => this.#drop());
    try {
      this.#socket = new WebSocket(this.#address);
    } catch {
      return this.#drop(); // a page on HTTPS may not use ws://
    }
    this.#socket.onopen = () => this.#subscribe();
    this.#socket.onclose = () => this.#drop();
    this.#socket.onmessage = ({ data }) => this.#receive(data);
  }

  #detach() {
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
    this.#socket = null;
    this.#ready = false;
    this.#sent = "";
    return socket;
  }

  #drop() {
    this.#detach()?.close();
    this.#after("connect", pauseAfter(++this.#drops), () => this.#connect());
    this.#owner.onChange();
  }

  #subscribe() {
    this.#live = false;
    this.#ask("REQ", `${++this.#subscription}`, this.#filter);
  }

  #flush() {
    const event = this.#latest;
    if (!this.#ready || !event || [this.#sent, this.#accepted].includes(event.id)) return;
    this.#sent = event.id;
    this.#ask("EVENT", event);
  }

  /** @param {unknown} data */
  #receive(data) {
    const [type, about, value, reason] = readFrame(data);
    const ours = about === `${this.#subscription}`;
    if (type === "EVENT" && ours && value) this.#owner.onEvent(value, this.#live);
    else if (type === "CLOSED" && ours) this.#drop();
    else if (["OK", "EOSE", "CLOSED"].includes(type)) {
      this.#cancel("answer");
      this.#after("idle", IDLE_MS, () => this.check());
      if (type === "OK") this.#judged(about, value === true, reason);
      else if (ours) this.#caughtUp();
      else if (type === "EOSE" && about === PROBE) this.#probed();
      this.#owner.onChange();
    }
  }

  #caughtUp() {
    this.#cancel("connect");
    this.#live = this.#ready = true;
    this.publish(this.#latest);
  }

  #probed() {
    this.#drops = 0;
    this.#send("CLOSE", PROBE);
  }

  /**
   * @param {string} id some relays leave it out of a refusal
   * @param {boolean} accepted
   * @param {unknown} reason
   */
  #judged(id, accepted, reason) {
    if (id && id !== this.#sent) return;
    const prefix = typeof reason === "string" ? reason.split(":")[0] : "";
    if (accepted || prefix === "duplicate") {
      this.#accepted = id;
      this.#drops = this.#refusals = 0;
      this.#unwilling = false;
      return;
    }
    this.#sent = "";
    this.#refusals += 1;
    this.#unwilling = prefix !== "rate-limited" && this.#refusals > 1;
    this.#after("resend", pauseAfter(this.#refusals), () => this.#flush());
  }

  /** Sends something that the relay must answer. @param {unknown[]} frame */
  #ask(...frame) {
    if (this.#send(...frame) && !this.#timers.has("answer")) {
      this.#after("answer", ANSWER_MS, () => this.#drop());
    }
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
    this.#timers.set(name, window.setTimeout(fire, ms));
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

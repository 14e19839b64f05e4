// Events waiting to be checked. A signature takes milliseconds, so a flood must wait or be dropped.

/** @import { Event } from "nostr-tools/pure" */
/** @typedef {{ event: Event, live: boolean }} Arrival */

/** From one relay. The oldest go first, since any message holds all its sender's earlier ones. */
const MOST_WAITING = 24;
const MOST_REMEMBERED = 256;
const REST_MS = 30;

export class Inbox {
  /** Relays take turns, so that one cannot crowd out the rest. @type {Map<string, Arrival[]>} */
  #queues = new Map();
  /** Whether each event that has been taken was live. @type {Map<string, boolean>} */
  #taken = new Map();
  #working = false;
  #take;

  /** @param {(arrival: Arrival) => Promise<boolean>} take answers whether the event was sound */
  constructor(take) {
    this.#take = take;
  }

  /**
   * @param {string} relay
   * @param {Arrival} arrival
   */
  add(relay, arrival) {
    const queue = this.#queues.get(relay) ?? [];
    this.#queues.set(relay, [...queue, arrival].slice(-MOST_WAITING));
    if (!this.#working) this.#work();
  }

  clear() {
    this.#queues.clear();
  }

  async #work() {
    this.#working = true;
    try {
      for (let arrival = this.#next(); arrival; ) {
        // Only a sound event is remembered, or a forgery could keep out the one whose id it bears.
        if (await this.#take(arrival)) this.#remember(arrival);
        arrival = this.#next();
        if (arrival) await new Promise((done) => setTimeout(done, REST_MS));
      }
    } finally {
      this.#working = false;
    }
  }

  #next() {
    for (const [relay, queue] of this.#queues) {
      const [first, ...rest] = queue.filter((arrival) => this.#isNews(arrival));
      this.#queues.delete(relay);
      if (rest.length) this.#queues.set(relay, rest);
      if (first) return first;
    }
    return undefined;
  }

  /** A live copy of a stored event still shows that its sender is there. @param {Arrival} arrival */
  #isNews({ event, live }) {
    return !this.#taken.has(event.id) || (live && !this.#taken.get(event.id));
  }

  /** @param {Arrival} arrival */
  #remember({ event, live }) {
    this.#taken.set(event.id, live);
    const [oldest] = this.#taken.keys();
    if (this.#taken.size > MOST_REMEMBERED) this.#taken.delete(oldest);
  }
}

// Events waiting to be checked. A signature takes milliseconds, so a flood must wait or be dropped.

/** @import { Event } from "nostr-tools/pure" */
/** @typedef {{ match: string, relay: string, event: Event, live: boolean }} Arrival */

/** For one match from one relay. The oldest go first, since any message holds all before it. */
const MOST_WAITING = 24;
const REST_MS = 30;

export class Inbox {
  /** They take turns, so that one cannot crowd out the rest. @type {Map<string, Arrival[]>} */
  #queues = new Map();
  #working = false;
  #take;

  /** @param {(arrival: Arrival) => Promise<unknown>} take */
  constructor(take) {
    this.#take = take;
  }

  /** @param {Arrival} arrival */
  add(arrival) {
    const source = `${arrival.match} ${arrival.relay}`;
    this.#queues.set(source, [...(this.#queues.get(source) ?? []), arrival].slice(-MOST_WAITING));
    if (!this.#working) this.#work();
  }

  async #work() {
    this.#working = true;
    try {
      // A queue that is put back comes round again in the same loop.
      for (const [source, [first, ...rest]] of this.#queues) {
        this.#queues.delete(source);
        if (rest.length) this.#queues.set(source, rest);
        await this.#take(first);
        if (this.#queues.has(source)) await new Promise((done) => setTimeout(done, REST_MS));
      }
    } finally {
      this.#working = false;
    }
  }
}

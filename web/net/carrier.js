// Carries sealed strings through all of a match's relays at once. One that works is enough.

import { Envelopes } from "./envelopes.js";
import { Inbox } from "./inbox.js";
import { Relay } from "./relay.js";

export { makeKeys } from "./envelopes.js";

/** @import { Post, Wire } from "../engine/protocol.js" */
/**
 * @typedef {object} Listener
 * @property {(relays: "up" | "down") => void} onConnection
 * @property {(sender: string, text: string | null, live: boolean) => Promise<unknown>} onMessage
 */

const FIRST_PATIENCE_MS = 7000;
/** A socket that is back this soon was not worth a word. */
const LATER_PATIENCE_MS = 2000;

export class Carrier {
  #listener;
  #envelopes;
  #relays;
  #peer;
  #inbox = new Inbox((arrival) => this.#take(arrival));
  #ending = new AbortController();
  /** @type {Post | null} */
  #post = null;
  /** @type {"up" | "down" | null} */
  #told = null;
  #patience = 0;

  /**
   * @param {Wire} wire
   * @param {Listener} listener
   */
  constructor(wire, listener) {
    this.#listener = listener;
    this.#envelopes = new Envelopes(wire.secret);
    this.#peer = wire.peer;
    this.#relays = wire.relays.map(
      (address) =>
        new Relay(address, this.#envelopes.filter(wire.peer), {
          onChange: () => this.#review(),
          onEvent: (event, live) => {
            if (!this.#peer || event.pubkey === this.#peer)
              this.#inbox.add(address, { event, live });
          },
        }),
    );
    this.#patience = window.setTimeout(() => this.#tell("down"), FIRST_PATIENCE_MS);
    this.#watchDevice();
    this.follow(wire);
  }

  /** @param {Wire} wire */
  follow({ peer, post }) {
    if (peer !== this.#peer) {
      this.#peer = peer;
      for (const relay of this.#relays) relay.listen(this.#envelopes.filter(peer));
    }
    if (post?.at === this.#post?.at) return;
    this.#post = post;
    const event = post && this.#envelopes.seal(post);
    for (const relay of this.#relays) relay.publish(event);
  }

  close() {
    this.#part();
    this.#ending.abort();
    this.#inbox.clear();
    clearTimeout(this.#patience);
    for (const relay of this.#relays) relay.close();
  }

  #watchDevice() {
    const { signal } = this.#ending;
    const check = () => {
      for (const relay of this.#relays) relay.check();
    };
    for (const type of ["online", "offline"]) addEventListener(type, check, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
    addEventListener("pagehide", () => this.#part(), { signal });
  }

  #part() {
    const farewell = this.#post && this.#envelopes.sealFarewell(this.#post);
    for (const relay of this.#relays) relay.part(farewell);
  }

  /** @param {import("./inbox.js").Arrival} arrival */
  async #take({ event, live }) {
    const text = this.#envelopes.open(event);
    if (text === undefined) return false;
    await this.#listener.onMessage(event.pubkey, text, live);
    return true;
  }

  #review() {
    if (this.#relays.some((relay) => relay.usable)) this.#tell("up");
    else if (this.#told === "up") {
      this.#patience ||= window.setTimeout(() => this.#tell("down"), LATER_PATIENCE_MS);
    } else if (this.#relays.every((relay) => relay.failed)) this.#tell("down");
  }

  /** @param {"up" | "down"} state */
  #tell(state) {
    clearTimeout(this.#patience);
    this.#patience = 0;
    if (state === this.#told) return;
    this.#told = state;
    this.#listener.onConnection(state);
  }
}

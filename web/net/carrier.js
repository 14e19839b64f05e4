// Carries every match's sealed strings, over one connection a relay.

import { concerns, Envelopes, filtersFor } from "./envelopes.js";
import { Inbox } from "./inbox.js";
import { prove } from "./proof.js";
import { Relay, UNREACHABLE } from "./relay.js";

export { makeKeys } from "./envelopes.js";

/** @import { Event } from "nostr-tools/pure" */
/** @import { Operations, Post, Trial, Wire } from "../engine/protocol.js" */
/**
 * @typedef {<Op extends "connection" | "receipt" | "hear" | "proved">(op: Op, args: Operations[Op]["args"]) => Promise<unknown>} Report
 * @typedef {{ of: string, event: Event | null, given: Set<string> }} Sealed
 * @typedef {{ wire: Wire, envelopes: Envelopes, sealed?: Sealed, opened?: { id: string, text: string | null } }} Line
 */

/** A message that was taken is in no hurry to be reported, and its answer is. */
const RECEIPT_MS = 250;

export class Carrier {
  #report;
  #inbox = new Inbox((arrival) => this.#take(arrival));
  /** By match. @type {Map<string, Line>} */
  #lines = new Map();
  /** @type {Map<string, Relay>} */
  #relays = new Map();
  /** Each one's end, by all that it depends on. @type {Map<string, () => void>} */
  #subscriptions = new Map();
  #tried = 0;

  /** @param {Report} report */
  constructor(report) {
    this.#report = report;
    for (const type of ["online", "offline"]) addEventListener(type, () => this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("pagehide", () => this.#part());
  }

  /**
   * @param {Wire[]} wires of the matches that this page speaks for
   * @param {Trial | null} trial
   */
  follow(wires, trial) {
    const before = this.#lines;
    this.#lines = new Map();
    this.#connect(new Set([...wires.flatMap(({ relays }) => relays), ...(trial?.relays ?? [])]));
    for (const wire of wires) {
      const known = before.get(wire.match);
      const line = {
        ...known,
        wire,
        envelopes: known?.envelopes ?? new Envelopes(wire.secret, wire.kind),
      };
      this.#lines.set(wire.match, line);
      if (wire.post && wire !== known?.wire) this.#send(line, wire.post, wire.post.via);
    }
    this.#listen(wires);
    if (trial && trial.attempt !== this.#tried) this.#try(trial);
  }

  /** Finds out now which relays can be reached. */
  check() {
    for (const relay of this.#relays.values()) relay.check();
  }

  /** @param {Set<string>} addresses */
  #connect(addresses) {
    for (const [address, relay] of this.#relays) {
      if (!addresses.has(address) && this.#relays.delete(address)) relay.close();
    }
    for (const address of addresses) {
      if (!this.#relays.has(address)) this.#relays.set(address, new Relay(address));
    }
  }

  /** One subscription for each kind, since a relay may refuse only the older. @param {Wire[]} wires */
  #listen(wires) {
    const before = this.#subscriptions;
    this.#subscriptions = new Map();
    for (const relay of this.#relays.keys()) {
      const served = wires.filter(({ relays }) => relays.includes(relay));
      for (const kind of new Set(served.map((wire) => wire.kind))) {
        const alike = served.filter((wire) => wire.kind === kind);
        const name = [
          relay,
          ...alike.map(({ match, peer, rereads }) => match + peer + rereads),
        ].join();
        this.#subscriptions.set(name, before.get(name) ?? this.#subscribe(relay, kind, alike));
        before.delete(name);
      }
    }
    for (const end of before.values()) end();
  }

  /** @type {(relay: string, kind: number, wires: Wire[]) => () => void} */
  #subscribe = (relay, kind, wires) => {
    const matches = wires.map(({ match }) => match);
    let told = /** @type {string | null} */ (null);
    return /** @type {Relay} */ (this.#relays.get(relay)).subscribe({
      filters: filtersFor(kind, wires),
      onState: (refusal) => {
        if (refusal !== told) this.#report("connection", { matches, relay, refusal });
        told = refusal;
      },
      onEvent: (event, live) => {
        const match = wires.find((wire) => concerns(event, wire))?.match;
        if (match) this.#inbox.add({ match, relay, event, live });
      },
    });
  };

  /** @param {Trial} trial */
  #try({ attempt, kind, relays }) {
    this.#tried = attempt;
    for (const relay of relays) {
      const tried = prove(/** @type {Relay} */ (this.#relays.get(relay)), kind);
      tried.then((refusal) => this.#report("proved", { relay, refusal }));
    }
  }

  /** @type {(line: Line, post: Post, relays: string[]) => void} */
  #send = (line, post, relays) => {
    const [{ match }, { serial }] = [line.wire, post];
    const of = `${serial} ${post.at}`;
    if (relays.length && line.sealed?.of !== of) {
      line.sealed = { of, event: line.envelopes.seal(post), given: new Set() };
    }
    for (const relay of relays) {
      const { event, given } = /** @type {Sealed} */ (line.sealed);
      if (!event) return;
      given.add(relay);
      this.#relays
        .get(relay)
        ?.publish(event)
        .then((refusal) => {
          if (refusal) given.delete(relay);
          const report = () => this.#report("receipt", { match, relay, serial, refusal });
          if (refusal !== UNREACHABLE) setTimeout(report, refusal ? 0 : RECEIPT_MS);
        });
    }
  };

  #part() {
    for (const line of this.#lines.values()) {
      const { post, relays } = line.wire;
      if (!post) continue;
      const given = line.sealed?.of === `${post.serial} ${post.at}` ? line.sealed.given : new Set();
      if (post.urgent)
        this.#send(
          line,
          post,
          relays.filter((relay) => !given.has(relay)),
        );
      const farewell = post.farewell && line.envelopes.sealFarewell(post);
      if (farewell) for (const relay of relays) this.#relays.get(relay)?.publish(farewell);
    }
  }

  /** @param {import("./inbox.js").Arrival} arrival */
  async #take({ match, relay, event, live }) {
    const line = this.#lines.get(match);
    if (!line) return;
    // The same event may come by every relay. A forgery that bears its id only repeats it.
    const id = `${event.id} ${event.pubkey}`;
    const text = line.opened?.id === id ? line.opened.text : line.envelopes.open(event);
    if (text === undefined) return;
    line.opened = { id, text };
    await this.#report("hear", { match, relay, sender: event.pubkey, text, live });
  }
}

// Nostr events: signed by one key, and sealed for one other by NIP-44.

import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

/** @import { Event } from "nostr-tools/pure" */
/** @import { KeyPair, Post, Wire } from "../engine/protocol.js" */

/** A match's kind is addressable. Its twin lies in the range that relays pass on without storing. */
const TO_PASSING = -10_000;
const MOST_STORED = 100;

/**
 * What to ask a relay for. It names no time, since clocks differ.
 * @param {number} kind
 * @param {Wire[]} wires
 */
export function filtersFor(kind, wires) {
  const common = { kinds: [kind, kind + TO_PASSING], limit: MOST_STORED };
  const authors = wires.map(({ peer }) => peer).filter(Boolean);
  const open = wires.filter(({ peer }) => !peer).map((wire) => wire.public);
  return [
    authors.length && { ...common, authors },
    open.length && { ...common, "#p": open },
  ].filter((each) => !!each);
}

/** Whether an unchecked event is for this wire. @type {(event: Event, wire: Wire) => boolean} */
export const concerns = (event, wire) =>
  wire.peer ? event.pubkey === wire.peer : addresseeOf(event) === wire.public;

/** @param {Event} event */
const addresseeOf = ({ tags }) => Array.isArray(tags) && tags.find((tag) => tag?.[0] === "p")?.[1];

/** @returns {KeyPair} */
export function makeKeys() {
  const secret = generateSecretKey();
  return { secret: bytesToHex(secret), public: getPublicKey(secret) };
}

export class Envelopes {
  #secret;
  #own;
  #kind;
  /** Agreeing on a key is slow, and it is nearly always with the same side. */
  #shared = { other: "", key: /** @type {Uint8Array} */ (new Uint8Array()) };

  /**
   * @param {string} secret
   * @param {number} kind
   */
  constructor(secret, kind) {
    this.#secret = hexToBytes(secret);
    this.#own = getPublicKey(this.#secret);
    this.#kind = kind;
  }

  /** It is dated now, since relays take a passing event only while it is fresh. @param {Post} post */
  sealFarewell(post) {
    const at = Math.floor(Date.now() / 1000);
    return this.seal({ ...post, text: post.farewell, at }, this.#kind + TO_PASSING);
  }

  /**
   * @param {Event} event anything that a relay sent
   * @returns {string | null | undefined} null if it is for another key, undefined if it is unsound
   */
  open(event) {
    try {
      if (![0, TO_PASSING].includes(event.kind - this.#kind) || !verifyEvent(event))
        return undefined;
      return addresseeOf(event) === this.#own
        ? decrypt(event.content, this.#keyWith(event.pubkey))
        : null;
    } catch {
      return undefined;
    }
  }

  /** @param {Pick<Post, "to" | "text" | "topic" | "at" | "expires">} post */
  seal({ to, text, topic, at, expires }, kind = this.#kind) {
    const tags = [
      ["d", topic],
      ["p", to],
      ["expiration", `${expires}`],
    ];
    try {
      const content = encrypt(text, this.#keyWith(to));
      return finalizeEvent({ kind, tags, content, created_at: at }, this.#secret);
    } catch {
      return null; // a made-up invitation can name a key that is not on the curve
    }
  }

  /** @param {string} other */
  #keyWith(other) {
    if (other !== this.#shared.other) {
      this.#shared = { other, key: getConversationKey(this.#secret, other) };
    }
    return this.#shared.key;
  }
}

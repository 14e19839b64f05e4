// Nostr events: signed by one key, and sealed for one other by NIP-44.

import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

/** @import { Event } from "nostr-tools/pure" */
/** @import { KeyPair, Post } from "../engine/protocol.js" */

/** NIP-78's kind for an application's data. A relay keeps only the latest with each `d` tag. */
const KEPT = 30078;
/** In the range that relays pass on without storing. */
const PASSING = 20078;
const TOPIC = "mineduel";
const MOST_STORED = 20;

/** @returns {KeyPair} */
export function makeKeys() {
  const secret = generateSecretKey();
  return { secret: bytesToHex(secret), public: getPublicKey(secret) };
}

export class Envelopes {
  #secret;
  #own;
  /** Agreeing on a key is slow, and it is nearly always with the same side. */
  #shared = { other: "", key: /** @type {Uint8Array} */ (new Uint8Array()) };

  /** @param {string} secret */
  constructor(secret) {
    this.#secret = hexToBytes(secret);
    this.#own = getPublicKey(this.#secret);
  }

  /** What to ask a relay for. It names no time, since clocks differ. @param {string} peer */
  filter(peer) {
    const whose = peer ? { authors: [peer] } : { "#p": [this.#own] };
    return { kinds: [KEPT, PASSING], ...whose, limit: MOST_STORED };
  }

  /** @param {Post} post */
  seal({ to, text, at, expires }) {
    return this.#event(KEPT, to, text, at, expires);
  }

  /** It is dated now, since relays take a passing event only while it is fresh. @param {Post} post */
  sealFarewell({ to, farewell, expires }) {
    return this.#event(PASSING, to, farewell, Math.floor(Date.now() / 1000), expires);
  }

  /**
   * @param {Event} event anything that a relay sent
   * @returns {string | null | undefined} null if it is for another key, undefined if it is unsound
   */
  open(event) {
    try {
      if (![KEPT, PASSING].includes(event.kind) || !verifyEvent(event)) return undefined;
      const to = event.tags.find(([name]) => name === "p")?.[1];
      return to === this.#own ? decrypt(event.content, this.#keyWith(event.pubkey)) : null;
    } catch {
      return undefined;
    }
  }

  /** @type {(kind: number, to: string, text: string, at: number, expires: number) => Event | null} */
  #event = (kind, to, text, at, expires) => {
    const tags = [
      ["d", TOPIC],
      ["p", to],
      ["expiration", `${expires}`],
    ];
    try {
      const content = encrypt(text, this.#keyWith(to));
      return finalizeEvent({ kind, tags, content, created_at: at }, this.#secret);
    } catch {
      return null; // a made-up invitation can name a key that is not on the curve
    }
  };

  /** @param {string} other */
  #keyWith(other) {
    if (other !== this.#shared.other) {
      this.#shared = { other, key: getConversationKey(this.#secret, other) };
    }
    return this.#shared.key;
  }
}

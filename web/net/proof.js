// Proves a relay: it must take an event from a new key, and give it back.

import { Envelopes, makeKeys } from "./envelopes.js";
import { UNREACHABLE } from "./relay.js";

/** @import { Relay } from "./relay.js" */

/** A relay may say that it has taken an event before it has stored it. */
const READS_AFTER_MS = [0, 400, 1200];
const LIFE_SECONDS = 600;

/** @type {(relay: Relay, filter: object) => Promise<{ refusal: string, ids: string[] }>} */
function read(relay, filter) {
  return new Promise((done) => {
    const ids = /** @type {string[]} */ ([]);
    const end = relay.subscribe({
      filters: [filter],
      onEvent: ({ id }) => ids.push(id),
      onState(refusal) {
        end();
        done({ refusal, ids });
      },
    });
  });
}

/**
 * @param {Relay} relay
 * @param {number} kind
 * @returns {Promise<string>} blank if it works, or else why not
 */
export async function prove(relay, kind) {
  const [keys, at] = [makeKeys(), Math.floor(Date.now() / 1000)];
  const filter = { kinds: [kind], authors: [keys.public] };
  const post = { to: keys.public, text: "proof", topic: "proof", at, expires: at + LIFE_SECONDS };
  const event = new Envelopes(keys.secret, kind).seal(post);
  const refused =
    (await read(relay, filter)).refusal || (event ? await relay.publish(event) : UNREACHABLE);
  if (refused) return refused;
  for (const ms of READS_AFTER_MS) {
    await new Promise((done) => setTimeout(done, ms));
    const { refusal, ids } = await read(relay, filter);
    if (refusal || ids.includes(event?.id ?? "")) return refusal;
  }
  return "withholds";
}

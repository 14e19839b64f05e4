// Carries sealed strings through relays.

/**
 * @typedef {object} Listener
 * @property {(relays: "up" | "down") => void} onConnection
 * @property {(sender: string, text: string | null, live: boolean) => Promise<unknown>} onMessage
 */

/** @returns {import("../engine/protocol.js").KeyPair} */
export function makeKeys() {
  throw new Error("not written");
}

export class Carrier {
  /** @param {import("../engine/protocol.js").Wire} _wire @param {Listener} _listener */
  constructor(_wire, _listener) {
    throw new Error("not written");
  }
  /** @param {import("../engine/protocol.js").Wire} _wire */
  follow(_wire) {}
  close() {}
}

// The engine's memory between games. The page only carries it to and from storage.

import { ask, Refusal } from "./ask.js";
import * as store from "./store.js";

const KEY = "profile";

/**
 * Asks with the stored profile, and stores the one in the reply.
 * @param {string} op
 * @param {object} details
 * @returns {Promise<any>}
 */
export async function askWithProfile(op, details) {
  for (;;) {
    const profile = store.read(KEY);
    try {
      const reply = await ask(op, { ...details, profile, now: Date.now() });
      if (!reply.profile) return reply;
      // If another tab wrote meanwhile, go round again on top of what it wrote.
      if (JSON.stringify(store.read(KEY)) !== JSON.stringify(profile)) continue;
      store.write(KEY, reply.profile);
      return reply;
    } catch (error) {
      if (!(error instanceof Refusal && error.kind === "profile" && profile)) throw error;
      store.setAside(KEY);
    }
  }
}

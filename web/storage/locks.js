// Each page holds a Web Lock on the game on its table, so that another does not take it up unasked.

import catalog from "generated/catalog";

const START = catalog.keys.game;

/** @type {{ game: string, release: AbortController } | null} */
let own = null;

/** The games that other pages hold or wait for. */
export async function heldElsewhere() {
  const locks = await navigator.locks?.query().catch(() => null);
  const names = [...(locks?.held ?? []), ...(locks?.pending ?? [])].map(({ name }) => name ?? "");
  const games = names.filter((name) => name.startsWith(START)).map((n) => n.slice(START.length));
  if (own && games.includes(own.game)) games.splice(games.indexOf(own.game), 1);
  return games;
}

/**
 * Lets go of the last game and holds this one.
 * @param {string} game
 * @param {boolean} shared if another page has it, wait in line rather than give up
 * @returns {Promise<boolean>} false if it gave up
 */
export function hold(game, shared) {
  if (own?.game === game || !navigator.locks) return Promise.resolve(true);
  const release = new AbortController();
  const take = () => {
    own?.release.abort();
    own = { game, release };
  };
  return new Promise((answer) => {
    const how = shared ? { signal: release.signal } : { ifAvailable: true };
    navigator.locks
      .request(START + game, how, (lock) => {
        if (lock && !shared) take();
        answer(!!lock);
        if (!lock || release.signal.aborted) return null;
        return new Promise((done) => release.signal.addEventListener("abort", done));
      })
      .catch(() => answer(true)); // locks are refused where storage is blocked
    if (!shared) return;
    take();
    answer(true);
  });
}

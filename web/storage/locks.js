// Each page holds a Web Lock on the game on its table, so that another does not take it up unasked.

import catalog from "generated/catalog";

const START = catalog.keys.game;

/** @type {{ game: string, release: AbortController } | null} */
let own = null;
let ownMatch = "";

/** The games and matches that other pages hold or wait for. */
export async function heldElsewhere() {
  const locks = await navigator.locks?.query().catch(() => null);
  const names = [...(locks?.held ?? []), ...(locks?.pending ?? [])].map(({ name }) => name ?? "");
  const games = names.filter((name) => name.startsWith(START)).map((n) => n.slice(START.length));
  for (const ours of [own?.game, ownMatch]) {
    if (ours && games.includes(ours)) games.splice(games.indexOf(ours), 1);
  }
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

/**
 * Waits in line for a duel at a distance, which only one page may speak for.
 * @param {string} match
 * @param {() => void} granted
 * @returns {() => void} lets go
 */
export function holdMatch(match, granted) {
  const release = new AbortController();
  const { signal } = release;
  const keep = () => {
    if (signal.aborted) return null;
    granted();
    return new Promise((done) => signal.addEventListener("abort", done));
  };
  ownMatch = match;
  // Over plain HTTP there are no locks. No page then writes over another's change, all the same.
  if (navigator.locks) navigator.locks.request(START + match, { signal }, keep).catch(keep);
  else queueMicrotask(keep);
  return () => {
    ownMatch = "";
    release.abort();
  };
}

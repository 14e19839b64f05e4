// Each page holds a Web Lock on the game on its table, so that another does not take it up unasked.

import catalog from "generated/catalog";

const START = catalog.keys.game;

/** @type {{ game: string, release: AbortController } | null} */
let own = null;

/** The games and matches that other pages hold or wait for. */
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

/** By this lock, which no other page asks for, a query tells which are this page's. */
const OWN_NAME = `${catalog.keys.prefix}page.${Math.random()}`;
let named = /** @type {Promise<unknown> | undefined} */ (undefined);

/**
 * Waits in line for a duel at a distance, which only one page may speak for.
 * @param {string} match
 * @param {boolean} steal take it from the page that has it
 * @param {(held: boolean) => unknown} onChange
 * @returns {() => void} lets go
 */
export function holdMatch(match, steal, onChange) {
  const release = new AbortController();
  const { signal } = release;
  const keep = () => {
    if (signal.aborted) return null;
    onChange(true);
    return new Promise((done) => signal.addEventListener("abort", done));
  };
  /** @param {LockOptions} how */
  const request = (how) =>
    navigator.locks.request(START + match, how, keep).catch(async ({ name }) => {
      if (name !== "AbortError") return keep(); // locks are refused where storage is blocked
      if (signal.aborted) return null;
      await onChange(false); // the engine must know of the loss before it is told of a gain
      request({ signal });
    });
  // Over plain HTTP there are no locks. No page then writes over another's change, all the same.
  if (!navigator.locks) queueMicrotask(keep);
  else {
    named ??= new Promise((done) =>
      navigator.locks.request(OWN_NAME, () => new Promise(() => done(null))).catch(done),
    );
    named.then(() => signal.aborted || request(steal ? { steal } : { signal }));
  }
  return () => release.abort();
}

/** A page that was frozen may not have heard yet that it has lost some. @param {string[]} matches */
export async function stillHeld(matches) {
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  const holderOf = (/** @type {string} */ name) =>
    held.find((lock) => lock.name === name)?.clientId;
  return matches.filter((match) => holderOf(START + match) === holderOf(OWN_NAME));
}

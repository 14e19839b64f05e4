// Saved games. Each tab or embed holds one, by a Web Lock that ends with the page.

import { framed } from "./host.js";
import { freshSeed } from "./random.js";
import * as store from "./store.js";

const KEY = "game.";
const MOST_KEPT = 20;
const RELOAD_HANDOVER_MS = 1500;
const THIS_PAGE = freshSeed();
// Embeds in one tab share its sessionStorage, so each goes by its frame's name and parameters.
const FRAME = framed ? window.name + location.search.replace(/&theme=\w*/, "") : "";
const OWN_KEY = `${store.PREFIX}own.${FRAME}`;

/** @type {Map<string, () => void>} */
const releases = new Map();

/** @param {any} slot */
export function isSlot({ id, screen, elapsed, savedAt }) {
  const { cols, rows, cells, record, choice, scores } = screen ?? {};
  return (
    [id, cells, record, choice?.game, choice?.field].every((text) => typeof text === "string") &&
    [cols, rows, elapsed, savedAt, choice.players].every(Number.isFinite) &&
    Array.isArray(scores) &&
    cols > 0 &&
    cells.length === cols * rows &&
    /^[0-8.FWABMX]{1,10000}$/.test(cells)
  );
}

/**
 * @param {string | null} id
 * @returns {Slot | null}
 */
export const load = (id) => (id ? store.read(KEY + id, (s) => isSlot(s) && s.id === id) : null);

/** Newest first. */
export function all() {
  const slots = store.keys(KEY).flatMap((key) => load(key.slice(KEY.length)) ?? []);
  return slots.sort((a, b) => b.savedAt - a.savedAt);
}

/** Unfinished games that a newer one replaced, newest first. */
export const shelved = () => all().filter((slot) => slot.shelved);

/**
 * @param {string} id
 * @param {boolean} [patient] wait for the page that is being reloaded to let go
 * @returns {Promise<boolean>} false if another page holds it
 */
export function hold(id, patient = false) {
  if (releases.has(id) || !navigator.locks) return Promise.resolve(true);
  const how = patient ? { signal: AbortSignal.timeout(RELOAD_HANDOVER_MS) } : { ifAvailable: true };
  return new Promise((answer) => {
    navigator.locks
      .request(store.PREFIX + KEY + id, how, (lock) => {
        answer(!!lock);
        return lock && new Promise((done) => releases.set(id, () => done(null)));
      })
      .catch((error) => answer(error.name === "SecurityError"));
  });
}

/** @param {string} id */
export function release(id) {
  releases.get(id)?.();
  releases.delete(id);
}

const ownId = () => withSession((session) => session.getItem(OWN_KEY));

/**
 * This page's own game if it will do, and then the others that would, latest first.
 * @param {(slot: Slot) => boolean} matches
 */
export function candidates(matches, own = ownId()) {
  const unfinished = all().filter((slot) => slot.screen.stage !== "over" && !slot.shelved);
  // A frame's address cannot follow its player's choices, so its own game always will do.
  const first = unfinished.filter((s) => s.id === own && (framed || matches(s)));
  // On a reload, another embed in this tab may not have claimed its own game yet.
  const spokenFor = [own, ...((framed && withSession(Object.values)) || [])];
  return [...first, ...unfinished.filter((s) => !spokenFor.includes(s.id) && matches(s))];
}

/**
 * The first candidate that no other page holds.
 * @param {(slot: Slot) => boolean} matches
 */
export async function takeUp(matches, own = ownId()) {
  for (const { id } of candidates(matches, own)) {
    if (await hold(id, id === own)) return load(id);
  }
  return null;
}

/** @param {Slot} slot */
export function save(slot) {
  // Without Web Locks two pages can take up one game. The one that was overtaken goes on in a copy.
  if (slot.holder === THIS_PAGE && (load(slot.id) ?? slot).holder !== THIS_PAGE) {
    slot.id = freshSeed();
    hold(slot.id);
  }
  Object.assign(slot, { holder: THIS_PAGE, savedAt: Date.now() });
  store.write(KEY + slot.id, slot);
  if (!slot.shelved) withSession((session) => session.setItem(OWN_KEY, slot.id));
}

/** @param {string} id */
export function discard(id) {
  store.remove(KEY + id);
  release(id);
}

/** @param {string} id */
export function setAside(id) {
  store.setAside(KEY + id);
  release(id);
}

/** Games that no page holds and nobody will miss: finished, never begun, or long left behind. */
export async function* leftovers() {
  const slots = all();
  const offered = new Set(slots.map((slot) => slot.previous));
  for (const [age, slot] of slots.entries()) {
    const wanted = slot.screen.underWay && age < MOST_KEPT;
    if (wanted || offered.has(slot.id) || slot.holder === THIS_PAGE) continue;
    if (navigator.locks || slot.screen.stage === "over" || age >= MOST_KEPT) {
      if (await hold(slot.id)) yield slot;
    }
  }
}

/**
 * @template T
 * @param {(session: Storage) => T} use
 */
function withSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

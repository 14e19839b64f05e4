// localStorage, under one prefix. Whatever is wrong with it, play goes on from memory.

import { notify } from "./notices.js";

/** Starts the keys of every version. */
export const FAMILY = "mineduel.";
export const PREFIX = `${FAMILY}v1.`;
export const VERSION = 1;

const TROUBLES = {
  blocked: "This browser blocks storage here, so games and times last only until you leave.",
  full: "Storage is full, so new games and times last only until you leave.",
  damaged: "Some saved data was damaged and has been set aside.",
  newer: "Some data was saved by a newer version of Mine Duel. It is kept, but not used here.",
};

/** @type {Map<string, string>} values that storage would not take, or must not */
const unsaved = new Map();
/** @type {Set<string>} */
const reported = new Set();

/** @param {keyof typeof TROUBLES} trouble */
export function report(trouble) {
  if (!reported.has(trouble)) notify("storage", TROUBLES[trouble]);
  reported.add(trouble);
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} nothing if storage refused
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    report(full ? "full" : "blocked");
  }
}

/** @param {string | null | undefined} text */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key */
const stored = (key) => attempt((storage) => storage.getItem(PREFIX + key));

/** @param {string} key */
const isNewer = (key) => parsed(stored(key))?.version > VERSION;

/**
 * @param {string} key
 * @param {(value: any) => boolean} [isSound]
 * @returns {any} null if there is nothing usable
 */
export function read(key, isSound = () => true) {
  const text = unsaved.get(key) ?? stored(key);
  if (text === null || text === undefined) return null;
  const value = parsed(text);
  if (value?.version === VERSION && isSound(value)) return value;
  if (value?.version > VERSION) report("newer");
  else setAside(key);
  return null;
}

/**
 * @param {string} key
 * @param {object} value
 * @returns {boolean} whether it will outlast this page
 */
export function write(key, value) {
  const text = JSON.stringify({ ...value, version: VERSION });
  unsaved.set(key, text);
  if (isNewer(key)) return false;
  return !!attempt((storage) => {
    storage.setItem(PREFIX + key, text);
    return unsaved.delete(key);
  });
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  if (!isNewer(key)) attempt((storage) => storage.removeItem(PREFIX + key));
}

/**
 * Moves a damaged value out of the way. It stays in exports, in case it can be mended.
 * @param {string} key
 */
export function setAside(key) {
  const text = stored(key);
  unsaved.delete(key);
  attempt((storage) => {
    storage.removeItem(PREFIX + key);
    if (typeof text === "string") storage.setItem(`${PREFIX}damaged.${key}`, text);
  });
  report("damaged");
}

/** @param {string} start */
export function keys(start = "") {
  const ours = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(start));
}

/** Whether everything written so far will outlast this page. */
export const isDurable = () => !unsaved.size;

/** Every value of every version as it is stored, by its whole key. */
export function everything() {
  const ours = (attempt(Object.entries) ?? []).filter(([key]) => key.startsWith(FAMILY));
  const inMemory = [...unsaved].filter(([key]) => !isNewer(key));
  return Object.fromEntries([...ours, ...inMemory.map(([key, text]) => [PREFIX + key, text])]);
}

/**
 * Puts back one value of `everything`, unless something is there already.
 * @param {string} wholeKey
 * @param {string} text
 */
export function restore(wholeKey, text) {
  const key = wholeKey.startsWith(PREFIX) ? wholeKey.slice(PREFIX.length) : null;
  if (key !== null && unsaved.has(key)) return;
  const kept = attempt((storage) => {
    if (storage.getItem(wholeKey) === null) storage.setItem(wholeKey, text);
    return true;
  });
  if (!kept && key !== null) unsaved.set(key, text);
}

/** Tells the player if a later version has left data under keys of its own. */
export function noticeNewerKeys() {
  const isLater = (/** @type {string} */ key) => Number(/^mineduel\.v(\d+)\./.exec(key)?.[1]) > 1;
  if (attempt(Object.keys)?.some(isLater)) report("newer");
}

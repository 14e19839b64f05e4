// localStorage. What it will not take is remembered, and the engine writes that again later.

import catalog from "generated/catalog";

/** @import { Page, Write } from "../engine/protocol.js" */
/** @typedef {"blocked" | "full" | "raced"} Trouble */

const { family, past, prefix } = catalog.keys;
const FIRST_PAINT = `${prefix}screen`;
const CLOCK_VERSION = 2;

/** Texts by key. @type {Record<string, string>} */
export let unsaved = {};

/** @param {Record<string, string>} texts what the page that was reloaded could not store */
export function inherit(texts) {
  unsaved = texts;
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} nothing if storage refused
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const isBlocked = () => attempt((storage) => storage.length) === undefined;

/** @param {string} key */
const get = (key) => attempt((storage) => storage.getItem(key)) ?? undefined;

/** @param {string | null | undefined} text */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** All of ours, in every version, as keys and texts. */
export const everything = () =>
  (attempt(Object.entries) ?? []).filter(([key]) => key.startsWith(family) && key !== FIRST_PAINT);

/**
 * These values and the unsaved ones, with an empty text for any that is absent.
 * @param {string[]} keys
 * @param {boolean} survey add all others, but of a finished game only its length
 * @returns {Page["stored"]}
 */
export function read(keys, survey) {
  return Object.fromEntries([
    ...(survey ? everything() : []).map(([key, text]) => [
      key,
      key.startsWith(past) ? text.length : text,
    ]),
    ...[...keys, ...Object.keys(unsaved)].map((key) => [key, get(key) ?? ""]),
  ]);
}

/**
 * Makes the engine's changes, but none over a value that differs from the one that it saw.
 * @param {Write[]} writes
 * @param {Record<string, string>} withheld
 * @param {Page["stored"]} seen
 */
export function commit(writes, withheld, seen) {
  /** @type {Map<string, Trouble>} */
  const failed = new Map();
  unsaved = { ...withheld };
  for (const { key, text, after } of writes) {
    const raced = (get(key) ?? "") !== (seen[key] ?? "");
    const waits = after.map((earlier) => failed.get(earlier)).find(Boolean);
    const trouble = raced ? "raced" : (waits ?? put(key, text));
    if (!trouble) continue;
    failed.set(key, trouble);
    if (text !== null) unsaved[key] = text;
  }
  return new Set(failed.values());
}

/**
 * @param {string} key
 * @param {string | null} text
 * @returns {Trouble | undefined}
 */
function put(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    return isBlocked() ? "blocked" : "full";
  }
}

/**
 * A closing page has no time to ask the engine.
 * @param {string} game
 * @param {number} ms
 * @param {{ cells?: string, taps?: object[] }} unanswered
 */
export const keepClock = (game, ms, unanswered) =>
  put(catalog.keys.clock + game, JSON.stringify({ version: CLOCK_VERSION, ms, ...unanswered }));

/** @param {object | null} cache */
export const keepFirstPaint = (cache) => put(FIRST_PAINT, cache && JSON.stringify(cache));

export const firstPaint = () => parsed(get(FIRST_PAINT));

/** The options as stored, to draw by until the engine has read them. */
export function storedSettings() {
  const saved = parsed(unsaved[catalog.keys.settings] ?? get(catalog.keys.settings));
  const values = saved?.values ?? saved ?? {};
  const sound = Object.entries(catalog.settings).map(([name, usual]) => [
    name,
    typeof values[name] === typeof usual ? values[name] : usual,
  ]);
  return /** @type {typeof catalog.settings} */ (Object.fromEntries(sound));
}

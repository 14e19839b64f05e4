// The last finished games, each under a key of its own so that tabs cannot undo each other.

import * as store from "./store.js";

const KEY = "recent.";
export const MOST_RECENT = 30;

/** @param {any} game */
const isSound = ({ id, savedAt, screen }) =>
  [id, screen?.record, screen?.choice?.field].every((text) => typeof text === "string") &&
  Number.isFinite(savedAt) &&
  Array.isArray(screen.scores);

/** @returns {Pick<Slot, "id" | "savedAt" | "screen">[]} newest first, without their cells */
export function recentGames() {
  const games = store.keys(KEY).flatMap((key) => store.read(key, isSound) ?? []);
  return games.sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {Slot} slot */
export function keepRecent({ id, screen }) {
  const { cells: _cells, finished: _finished, ...brief } = screen;
  for (const old of recentGames().slice(MOST_RECENT - 1)) store.remove(KEY + old.id);
  store.write(KEY + id, { id, savedAt: Date.now(), screen: brief });
}

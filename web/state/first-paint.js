// What to draw before Python is up. It is only a guess, so a bad one costs nothing.

import catalog from "generated/catalog";
import { embedded, parameters } from "../platform/host.js";
import { firstPaint, keepFirstPaint } from "../storage/local.js";
import { state } from "./state.js";

/** @import { PlayPanel, Screen, Settings } from "../engine/protocol.js" */

/** Another build's screens may have another shape. */
const BUILD = import.meta.url;
/** The id of a guess whose field is not shown. */
export const UNKNOWN = "?";

/** @param {Screen} screen */
export const cacheOf = (screen) => ({
  build: BUILD,
  search: location.search,
  link: location.hash,
  screen,
});

/** Notes the screen for the next visit, which goes on with a game that was begun. @param {Screen} screen */
export function noteForNextVisit(screen) {
  if (embedded || screen.panel.kind !== "play" || screen.home.depth || screen.home.friends?.sheet)
    return;
  if (!screen.home.idle && screen.phase !== "over") keepFirstPaint(cacheOf(screen));
  else if (firstPaint()?.screen?.id === screen.id) keepFirstPaint(null);
}

/** Whether an address had all that this one asks for. @param {string} search */
function answersAddress(search) {
  const had = new URLSearchParams(search);
  return [...new URLSearchParams(location.search)].every(([name, is]) => had.get(name) === is);
}

/**
 * The likeliest first, down to one that cannot be damaged.
 * @param {any} own this tab's cache
 * @param {Record<string, string>} wishes
 * @param {Settings} settings
 * @returns {Screen[]}
 */
export function guesses(own, wishes, settings) {
  const latest = embedded ? null : firstPaint();
  const caches = [own?.search === location.search && own, latest];
  const screens = caches
    .filter((cache) => cache?.build === BUILD && answersAddress(cache.search))
    .filter((cache) => !location.hash || cache.link === location.hash)
    .map(({ screen }) => screen)
    .filter(({ board } = {}) => board?.cells?.length === board?.cols * board?.rows);
  const blank = blankFor(wishes, settings);
  return [...screens, isForeseen(wishes) ? blank : { ...blank, id: UNKNOWN, may: [] }];
}

/** Only the engine can tell what a link or a given board will show. @param {Record<string, string>} wishes */
const isForeseen = ({ board, puzzle, field }) =>
  !(board || puzzle || field?.includes("/") || /replay|challenge|position/i.test(location.hash));

/** Whether the engine's screen is what this guess showed. @param {Screen} guess */
export function bearsOut({ id, board: { cols, rows, cells } }) {
  const { board, home } = state.screen;
  // A blank field stood in for any fresh deal of its size.
  return board.cells === cells || (!id && home.idle && board.cols === cols && board.rows === rows);
}

/**
 * @param {Record<string, string>} wishes
 * @param {Settings} settings
 * @returns {Screen}
 */
export function blankFor(wishes, { explained }) {
  let { blanks } = catalog;
  for (const part of catalog.parts) {
    const matching = blanks.filter((blank) => blank.wishes[part] === wishes[part]);
    const usual = blanks.filter((blank) => blank.wishes[part] === blanks[0].wishes[part]);
    blanks = matching.length ? matching : usual;
  }
  const { screen } = blanks[0];
  const { controls, hints, relays } = parameters();
  const withheld = [
    controls === "none" && "choose",
    hints === "off" && "hint",
    (controls === "none" || relays === "none" || (embedded && !relays)) && "invite",
  ];
  const given = (/** @type {string} */ action) => !withheld.includes(action);
  const { board, panel } = /** @type {Screen & { panel: PlayPanel }} */ (screen);
  return {
    ...screen,
    may: screen.may.filter(given),
    board: { ...board, cells: ".".repeat(board.cols * board.rows) },
    panel: {
      ...panel,
      tips: explained.length ? [] : panel.tips,
      offer: explained.length || controls === "none" ? null : panel.offer,
      tools: panel.tools.filter(given),
    },
  };
}

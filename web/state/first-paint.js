// What to draw before Python is up. It is only a guess, so a bad one costs nothing.

import catalog from "generated/catalog";
import { framed, parameters } from "../platform/host.js";
import { firstPaint, keepFirstPaint } from "../storage/local.js";

/** @import { Screen, Settings } from "../engine/protocol.js" */

/** Another build's screens may have another shape. */
const BUILD = import.meta.url;

/** @param {Screen} screen */
export const cacheOf = (screen) => ({ build: BUILD, search: location.search, screen });

/** Notes the screen for the next visit, which goes on with a game that was begun. @param {Screen} screen */
export function noteForNextVisit(screen) {
  if (framed || screen.mode !== "play" || screen.remote) return;
  if (!screen.idle && screen.phase !== "over") keepFirstPaint(cacheOf(screen));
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
  const latest = framed ? null : firstPaint();
  const caches = [own?.search === location.search && own, latest];
  const screens = caches
    .filter((cache) => cache?.build === BUILD && answersAddress(cache.search))
    .map(({ screen }) => screen)
    .filter((screen) => screen?.cells?.length === screen?.cols * screen?.rows);
  return [...screens, blankFor(wishes, settings)];
}

/**
 * @param {Record<string, string>} wishes
 * @param {Settings} settings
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
    (controls === "none" || relays === "none" || (framed && !relays)) && "invite",
  ];
  return {
    ...screen,
    cells: ".".repeat(screen.cols * screen.rows),
    tips: explained.length ? [] : screen.tips,
    offer: explained.length || controls === "none" ? null : screen.offer,
    tools: screen.tools.filter((tool) => !withheld.includes(tool)),
  };
}

// What this tab or embed keeps through a reload, in sessionStorage.

import catalog from "generated/catalog";
import { embedded, framed, frameName } from "../platform/host.js";
import { parsed } from "./local.js";

const START = `${catalog.keys.prefix}tab.`;
// Embeds in one tab share its sessionStorage, so each goes by its frame and parameters,
// less those that only change its look.
const LOOK = /&(theme|accent|lang)=[^&]*/g;
const playing = location.search.replace("?", "&").replace(LOOK, "").replace("&", "?");
const KEY = START + (framed ? frameName : "") + (embedded ? playing : "");

/** Whether this frame wrote it, perhaps under other parameters. @param {string} key */
const isOwn = (key) => key === KEY || key.startsWith(`${START}${frameName}?`);

/** @returns {[string, any][]} */
function entries() {
  try {
    const ours = Object.entries(sessionStorage).filter(([key]) => key.startsWith(START));
    return ours.map(([key, text]) => [key, parsed(text)]);
  } catch {
    return [];
  }
}

export const recall = () => entries().find(([key]) => key === KEY)?.[1] ?? {};

/**
 * @param {object} memory
 * @returns {boolean} whether it was taken
 */
export function remember(memory) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(memory));
    return true;
  } catch {
    return false;
  }
}

/** The games of this tab's other embeds, which may not have loaded and locked them yet. */
export function neighboursGames() {
  const others = embedded ? entries().filter(([key]) => !isOwn(key) && key !== START) : [];
  return others.map(([, memory]) => `${memory?.game}`);
}

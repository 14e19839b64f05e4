// Turns a reply into what is seen, heard and felt.

import catalog from "generated/catalog";
import { tellHost } from "../platform/host.js";
import { say, sentences, words } from "../platform/words.js";
import { isBlocked } from "../storage/local.js";
import { announce, dismiss, notify, show } from "./notices.js";
import { askStorage } from "./persistence.js";
import { state, update } from "./state.js";

/** @import { Happening, Reply, Settings } from "../engine/protocol.js" */

const VIBRATION_MS = 20;

/** Options that the player has changed and the engine has yet to store. @type {Partial<Settings>[]} */
export const unconfirmed = [];

/** Trouble with storage lasts, but is told once. @type {Set<string>} */
const told = new Set();

/** @type {((happening: Happening) => void)[]} */
const listeners = [];

/** @param {(happening: Happening) => void} listener */
export const onHappening = (listener) => listeners.push(listener);

/**
 * @param {Reply} reply
 * @param {boolean} another whether another game has come to the table
 */
export function present({ screen, events, notices, settings, address, linked, persist }, another) {
  if (another) dismiss("game", "refusal", "next");
  if (screen.result && !state.screen.result && !another) dismiss("game");
  if (screen.id !== state.screen.id) dismiss("reaction", "fault");
  if (screen.task && screen.id !== state.screen.id) dismiss("refusal");
  if (screen.id !== state.screen.id) announce(words(screen.headline));
  update({ screen, confirmed: true, settings: Object.assign({}, settings, ...unconfirmed) });
  update({ linked, ripple: null });
  for (const event of events) {
    if ("detail" in event) tellHost(event.type, event.detail);
    else feel(event);
  }
  for (const notice of notices) {
    if (notice.topic === "storage") tellOnce(notice.text[0]);
    else show(notice);
  }
  if (persist) askStorage("persist");
  if (address) showInAddress(address);
}

/** @param {Set<import("../storage/local.js").Trouble>} troubles */
export function reportTroubles(troubles) {
  if (isBlocked()) tellOnce(say("storage-blocked"));
  else if (troubles.has("full")) tellOnce(say("storage-full"));
}

/** @param {import("../engine/protocol.js").Message} message */
function tellOnce(message) {
  if (!told.has(message.id)) notify("storage", message);
  told.add(message.id);
}

/** @param {Happening} happening */
function feel(happening) {
  const { type, speech, square } = happening;
  announce(sentences(speech));
  if (square !== null) update({ ripple: square });
  if (type === "flag" && state.settings.vibrate) navigator.vibrate?.(VIBRATION_MS);
  for (const listener of listeners) listener(happening);
}

/** @param {Record<string, string>} wishes */
function showInAddress(wishes) {
  const address = new URL(location.href);
  for (const part of catalog.addressed) {
    if (part in wishes) address.searchParams.set(part, wishes[part]);
    else address.searchParams.delete(part);
  }
  if (address.href !== location.href) history.replaceState(null, "", address);
}

// Turns a reply into what is seen, heard and felt.

import { showInAddress } from "../platform/address.js";
import { tellHost } from "../platform/host.js";
import { say, sentences, words } from "../platform/words.js";
import { isBlocked } from "../storage/local.js";
import { announce, dismiss, notify } from "./notices.js";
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

/** @param {Reply} reply */
export function present({ screen, events, trouble, settings, address, link, persist }) {
  if (screen.id !== state.screen.id) {
    if (state.confirmed) dismiss("refusal", "next");
    announce(words(screen.bar.headline));
  }
  showInAddress(address, link);
  update({ screen, confirmed: true, ripple: null, blasted: false, gaze: null });
  update({ settings: Object.assign({}, settings, ...unconfirmed) });
  for (const event of events) {
    if ("detail" in event) tellHost(event.type, event.detail);
    else feel(event);
  }
  if (trouble) tellOnce(trouble);
  if (persist) askStorage("persist");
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
  if (square !== null) update({ ripple: square, blasted: state.blasted || type === "bomb" });
  if (type === "flag" && state.settings.vibrate) navigator.vibrate?.(VIBRATION_MS);
  for (const listener of listeners) listener(happening);
}

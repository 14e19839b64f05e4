// The player's choices. Each change is merged into what is stored, so tabs do not undo each other.

import catalog from "./catalog.js";
import * as store from "./store.js";

/** @type {Settings} */
const DEFAULTS = {
  choice: null,
  fields: {},
  level: catalog.defaultLevel,
  names: ["", ""],
  theme: "auto",
  pace: 650,
  flagging: false,
  toldOffline: false,
  boards: "ordinary",
  custom: "20x20/70",
  hold: 450,
  vibrate: true,
  dim: false,
  pointerKeys: true,
  helpForTwo: false,
};

/** @param {any} saved */
export function areSettings(saved) {
  const typed = Object.entries(DEFAULTS).every(
    ([name, usual]) => !(name in saved) || typeof saved[name] === typeof usual,
  );
  const { names = [], fields = {} } = saved;
  return typed && !!fields && Array.isArray(names) && names.every((n) => typeof n === "string");
}

const saved = () => store.read("settings", areSettings);

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...saved() };

/** Fires `change` after every change made in this page. */
export const settingsEvents = new EventTarget();

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  store.write("settings", { ...saved(), ...changes });
  Object.assign(settings, changes);
  settingsEvents.dispatchEvent(new Event("change"));
}

// All saved data as one file, and back. Importing adds to what is here; it removes nothing.

import { onRefusal } from "./ask.js";
import { byId, make } from "./dom.js";
import { askWithProfile } from "./profile.js";
import { areSettings, changeSettings } from "./settings.js";
import * as slots from "./slots.js";
import * as store from "./store.js";
import { sentence } from "./words.js";

const FORMAT = "mineduel-data";
const LARGEST = 12_000_000;
const NOT_OURS = "That is not a Mine Duel data file, or it has been cut short.";

/** @param {import("./table.js").Table} table */
export function exportData(table) {
  table.game.save();
  const data = { format: FORMAT, version: store.VERSION, entries: store.everything() };
  const file = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  const link = make("a", { href: URL.createObjectURL(file), download: "mine-duel-data.json" });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {import("./table.js").Table} table
 * @param {File} file
 */
export async function importData(table, file) {
  byId("backup-status").textContent = await imported(table, file);
}

/**
 * @param {import("./table.js").Table} table
 * @param {File} file
 * @returns {Promise<string>} what came of it
 */
async function imported(table, file) {
  if (file.size > LARGEST) return "That file is too large to be Mine Duel data.";
  const data = store.parsed(await textOf(file));
  if (data?.format !== FORMAT) return NOT_OURS;
  if (data.version > store.VERSION) return "That file comes from a newer version of Mine Duel.";
  if (!data.entries || typeof data.entries !== "object") return NOT_OURS;

  const entries = Object.entries(data.entries);
  const damaged = entries.find(([key, text]) => !isSound(key, text));
  if (damaged) return `Nothing was imported: “${damaged[0].slice(0, 60)}” in that file is damaged.`;

  /** @param {string} key */
  const usable = (key) => {
    const value = store.parsed(data.entries[store.PREFIX + key]);
    return value?.version === store.VERSION ? value : null;
  };
  const merged = askWithProfile("merge", { other: usable("profile") });
  const refusal = await merged.then(
    () => null,
    onRefusal(({ message }) => message),
  );
  if (refusal) return `Nothing was imported. ${sentence(refusal)}`;
  if (usable("settings")) changeSettings(usable("settings"));
  for (const [key, text] of entries) store.restore(key, text);
  await table.takeUpImported();
  return store.isDurable() ? "Imported." : "Imported, but this browser will not keep it.";
}

/**
 * @param {string} key
 * @param {unknown} text
 */
function isSound(key, text) {
  if (!key.startsWith(store.FAMILY) || typeof text !== "string") return false;
  const isGame = key.startsWith(`${store.PREFIX}game.`);
  if (!isGame && key !== `${store.PREFIX}settings` && key !== `${store.PREFIX}profile`) return true;
  const value = store.parsed(text);
  if (value?.version !== store.VERSION) return value?.version > store.VERSION;
  return isGame ? slots.isSlot(value) : key.endsWith("profile") || areSettings(value);
}

/**
 * Notepad may have saved it as UTF-16.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

// Files that a person picks or saves.

import catalog from "generated/catalog";
import { everything, parsed, unsaved } from "./local.js";

/** All stored data as one file. It needs no engine, so it works when nothing else does. */
export function exportData() {
  const stored = Object.fromEntries(everything());
  const fresher = Object.entries(unsaved).filter(
    ([key, text]) => !(parsed(stored[key])?.version > parsed(text)?.version),
  );
  // A match holds its secret keys, and an old copy of one would reopen a draw.
  const all = [...Object.entries(stored), ...fresher];
  const entries = Object.fromEntries(all.filter(([key]) => !key.startsWith(catalog.keys.match)));
  const data = { format: catalog.exportFormat, version: catalog.exportVersion, entries };
  const file = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(file), download: "mine-duel-data.json" });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {Blob} file
 * @param {number} largest of a larger file, just enough is read for the engine to refuse it
 * @returns {Promise<string | null>} in base 64, or null if it cannot be read
 */
export function contentOf(file, largest) {
  return new Promise((done) => {
    const reader = new FileReader();
    reader.onload = () => done(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => done(null);
    reader.readAsDataURL(file.slice(0, largest + 1));
  });
}

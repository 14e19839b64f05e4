// Offline play and new versions, as the player meets them.

import { keepOffline } from "./offline.js";

/** @param {import("./table.js").Table} _table */
export function stayCurrent(_table) {
  keepOffline({
    onReady() {
      document.documentElement.dataset.offline = "";
    },
    onUpdate() {},
  });
}

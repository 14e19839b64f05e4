// Offline play and new versions, as the player meets them.

import { byId } from "./dom.js";
import { framed } from "./host.js";
import { dismiss, notify } from "./notices.js";
import { keepOffline } from "./offline.js";
import { changeSettings, settings } from "./settings.js";
import { isDurable } from "./store.js";

const BRIEFLY_MS = 6000;

function sayOfflineReady() {
  document.documentElement.dataset.offline = "";
  byId("offline").hidden = false;
  if (settings.toldOffline || framed) return;
  changeSettings({ toldOffline: true });
  notify("offline", "Ready to play offline.");
  setTimeout(() => dismiss("offline"), BRIEFLY_MS);
}

/**
 * @param {import("./table.js").Table} table
 * @param {() => void} apply reloads the page
 */
function applyBetweenGames(table, apply) {
  function attempt() {
    const { opened, screen } = table.game;
    const between = opened && !screen.underWay && screen.stage !== "over";
    const inUse =
      !!document.querySelector("dialog[open], [data-view]") || table.game.phase === "wait";
    if (!between || inUse || !isDurable()) return;
    table.removeEventListener("change", attempt);
    apply();
  }
  notify("update", "A new version is ready. It starts with your next game.");
  table.addEventListener("change", attempt);
  attempt();
}

/**
 * Call once the engine is ready. An embed keeps nothing on the device until someone plays.
 * @param {import("./table.js").Table} table
 */
export function stayCurrent(table) {
  const start = () =>
    keepOffline({ onReady: sayOfflineReady, onUpdate: (apply) => applyBetweenGames(table, apply) });
  if (framed && !navigator.serviceWorker?.controller) {
    table.addEventListener("input", start, { once: true });
  } else {
    start();
  }
}

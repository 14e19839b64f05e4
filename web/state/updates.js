// Offline play and new versions, as the player meets them.

import { framed } from "../platform/host.js";
import { keepOffline } from "../platform/offline.js";
import { say } from "../platform/words.js";
import { configure } from "./actions.js";
import { dismiss, notify } from "./notices.js";
import { survivesReload } from "./session.js";
import { state, update, watch } from "./state.js";

const BRIEFLY_MS = 6000;

function sayOfflineReady() {
  update({ offline: true });
  if (state.settings.toldOffline || framed) return;
  configure({ toldOffline: true });
  notify("offline", say("offline-ready"));
  setTimeout(() => dismiss("offline"), BRIEFLY_MS);
}

/** @param {() => void} apply reloads the page */
function applyBetweenGames(apply) {
  const stop = watch(() => {
    if (!state.screen.idle || state.busy || state.dialog) return;
    stop();
    if (survivesReload()) apply();
    else notify("update", say("update-would-lose"), { label: say("update-now"), run: apply });
  });
  notify("update", say("update-ready"));
}

/** Once the engine is ready. An embed keeps nothing on the device until someone plays. */
export function stayCurrent() {
  const begin = () => {
    const played = state.pending.length || !state.screen.idle;
    if (!state.confirmed || (framed && !navigator.serviceWorker?.controller && !played)) return;
    stop();
    keepOffline({ onReady: sayOfflineReady, onUpdate: applyBetweenGames });
  };
  const stop = watch(begin);
  begin();
}

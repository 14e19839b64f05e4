// Offline play and new versions, as the player meets them.

import { embedded } from "../platform/host.js";
import { keepOffline } from "../platform/offline.js";
import { say } from "../platform/words.js";
import { dismiss, notify } from "./notices.js";
import { survivesReload } from "./session.js";
import { state, update, watch } from "./state.js";

/** @param {() => void} apply reloads the page */
function applyBetweenGames(apply) {
  const stop = watch(() => {
    if (!state.screen.home.idle || state.busy || state.dialog) return;
    stop();
    if (survivesReload()) apply();
    else notify("update", say("update-would-lose"), { label: say("update-now"), run: apply });
  });
  notify("update", say("update-ready"));
}

/** Nobody expects an embed to play offline. @param {boolean} isUpdate @param {() => void} retry */
function onNoRoom(isUpdate, retry) {
  if (embedded) return;
  const run = () => {
    dismiss("offline");
    retry();
  };
  const text = isUpdate ? say("update-no-room") : say("offline-no-room");
  notify("offline", text, { label: say("retry"), run });
}

/** Once the engine is ready. An embed keeps nothing on the device until someone plays. */
export function stayCurrent() {
  const begin = () => {
    const played = state.pending.length || !state.screen.home.idle;
    if (!state.confirmed || (embedded && !navigator.serviceWorker?.controller && !played)) return;
    stop();
    keepOffline({
      onReady: () => update({ offline: true }),
      onUpdate: applyBetweenGames,
      onNoRoom,
    });
  };
  const stop = watch(begin);
  begin();
}

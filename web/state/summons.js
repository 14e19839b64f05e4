// Calls a player who is looking elsewhere to a turn: by the tab's icon, the app's badge and a notification.

import { embedded } from "../platform/host.js";
import { t, words } from "../platform/words.js";
import { configure } from "./actions.js";
import { state, watch } from "./state.js";

export const mayNotify = () => !embedded && "Notification" in window;

/** @param {boolean} wanted @returns {Promise<boolean>} false if the browser refused */
export async function wantNotifications(wanted) {
  const granted = !wanted || (await Notification.requestPermission()) === "granted";
  await configure({ notify: wanted && granted });
  return granted;
}

/** Phones show one only through a service worker. @param {import("../engine/protocol.js").Summons} summons */
async function notifyOf({ match, text }) {
  const [title, options] = [
    t("page-title"),
    { body: words(text), tag: match, icon: "icon-192.png" },
  ];
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active) await worker.showNotification(title, options);
  else new Notification(title, options).onclick = () => window.focus();
}

export function followTurns() {
  if (embedded) return;
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  let told = /** @type {string[] | null} */ (null);
  watch(() => {
    const turns = state.screen.home.friends?.turns ?? [];
    const [before, now] = [told, turns.map(({ match }) => match)];
    if (!state.confirmed || `${now}` === `${before}`) return;
    told = now;
    if (before || now.length) icon.href = now.length ? "icon-turn.svg" : "icon.svg";
    navigator.setAppBadge?.(now.length).catch(() => {});
    if (!(document.hidden && state.settings.notify && mayNotify())) return;
    for (const each of turns) if (!before?.includes(each.match)) notifyOf(each).catch(() => {});
  });
}

// What the player can do. Buttons and keys both call these.

import { embedded } from "../platform/host.js";
import { blankFor } from "./first-paint.js";
import { unconfirmed } from "./replies.js";
import { ask, order } from "./session.js";
import { isMuted, loaded, may, panelOf, state, update } from "./state.js";

/** @import { Settings } from "../engine/protocol.js" */

/** Rejects with a Refusal. @param {Record<string, string>} wishes */
export function choose(wishes) {
  if (!state.confirmed) update({ screen: blankFor(wishes, state.settings) });
  return ask("choose", { wishes });
}

/** Takes effect on the page at once. @param {Partial<Settings>} changes */
export async function configure(changes) {
  unconfirmed.push(changes);
  update({ settings: { ...state.settings, ...changes } });
  await order("configure", { changes }, { quiet: true });
  unconfirmed.shift();
}

/** @param {string} name */
export const openDialog = (name, data = /** @type {unknown} */ (null)) =>
  update({ dialog: { name, data } });

export const closeDialog = () => update({ dialog: null });

/** @param {string} players */
export const chooseFor = (players) =>
  openDialog("new-game", { ...state.screen.home.draft, players, forTwo: players === "2" });

/** Each does nothing where the screen does not allow it. */
export const actions = {
  new: () => may("choose") && order("new", {}),
  choose: () => may("choose") && chooseFor(state.screen.home.draft.players),
  daily: () => may("choose") && order("daily", { game: null }),
  invite: async () => state.screen.home.invites && (await loaded()).invite(),
  tool: () => panelOf("play")?.tools.includes("flag") && order("switch_tool", {}, { quiet: true }),
  bomb: () => state.screen.bomb && order("bomb", {}),
  mute() {
    const sound = isMuted();
    update({ hushed: state.hushed ? false : embedded });
    if (sound !== state.settings.sound && (sound || !embedded)) configure({ sound });
  },
  pause: () => may("pause") && order("pause", { paused: !panelOf("play")?.paused }),
  review: () => may("review") && order("review", {}),
  leave: () => may("leave") && order("leave", {}),
  hint: () => state.later?.hint(),
  help: () => openDialog("help", state.screen.helpPage),
  async share() {
    const shares = may("share") && (await order("share", {}));
    if (shares) openDialog("share", { shares, chosen: 0, pictured: true });
  },
  /** Writes the links again, if they are still on show. */
  async reshare() {
    const shares = await order("share", {}, { quiet: true });
    if (shares && state.dialog?.name === "share")
      openDialog("share", { ...state.dialog.data, shares });
  },
};

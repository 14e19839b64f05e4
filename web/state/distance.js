// Keeps up the connection that the engine asks for, and passes on what comes through it.

import { say } from "../platform/words.js";
import { holdMatch } from "../storage/locks.js";
import { closeDialog, openDialog } from "./actions.js";
import { notify } from "./notices.js";
import { order } from "./session.js";
import { state, update, watch } from "./state.js";

/** @import { Wire } from "../engine/protocol.js" */

const QUIET = { quiet: true };
const LOCK_PATIENCE_MS = 1000;
const REACTION_MS = 8000;

/** @param {() => unknown} again */
async function loadNet(again) {
  try {
    return await import("../net/carrier.js");
  } catch {
    notify("relays", say("needs-part"), { label: say("retry"), run: again });
    return null;
  }
}

/** Makes an invitation, or goes back to the duel that is under way. */
export async function invite() {
  if (!state.screen.home.friend) openDialog("invite");
  const net = await loadNet(invite);
  if (net) await order("invite", { keys: net.makeKeys() });
  if (state.screen.home.friend?.sheet?.kind === "invite") openDialog("invite");
  else if (state.dialog?.name === "invite") closeDialog();
}

export async function join() {
  const net = await loadNet(join);
  update({ place: null });
  if (net) await order("join", { keys: net.makeKeys() });
}

/**
 * Connects once this tab has the match's lock.
 * @param {Wire} wire
 * @returns {() => void} ends it
 */
function connect({ match }) {
  /** @type {import("../net/carrier.js").Carrier | undefined} */
  let carrier;
  let ended = false;
  const waiting = setTimeout(() => order("refresh", {}, QUIET), LOCK_PATIENCE_MS);
  const release = holdMatch(match, async () => {
    clearTimeout(waiting);
    update({ holds: match });
    order("refresh", {}, QUIET);
    const net = await import("../net/carrier.js").catch(() => null);
    if (ended || !state.wire) return;
    /** @type {import("../net/carrier.js").Listener} */
    const listener = {
      onConnection: (relays) => ended || order("connection", { relays }, QUIET),
      onMessage: async (sender, text, live) =>
        ended || order("hear", { sender, text, live }, QUIET),
    };
    if (net) carrier = new net.Carrier(state.wire, listener);
    else listener.onConnection("down");
  });
  // The message can be on its way while this page draws.
  const send = () => state.wire?.match === match && carrier?.follow(state.wire);
  const stop = watch(send, { first: true });
  return () => {
    ended = true;
    clearTimeout(waiting);
    for (const end of [stop, release, () => carrier?.close()]) end();
    update({ holds: "" });
  };
}

/** A reaction is about a moment, and would be a puzzle some moves later. */
function fadeReactions() {
  let [shown, timer] = ["", 0];
  const fade = () => order("dismiss", { topic: "reaction" }, QUIET);
  watch(() => {
    const latest = JSON.stringify(state.screen.notices.find(({ topic }) => topic === "reaction"));
    if (latest === shown) return;
    shown = latest;
    clearTimeout(timer);
    if (latest) timer = window.setTimeout(fade, REACTION_MS);
  });
}

/** Starts and ends connections and sheets as the replies call for them. */
export function followMatch() {
  let [connected, sheet, disconnect] = ["", "", () => {}];
  const follow = () => {
    const { wire, screen, dialog } = state;
    const wanted = wire ? `${wire.match} ${wire.attempt}` : "";
    if (wanted !== connected) {
      connected = wanted;
      disconnect();
      disconnect = wire ? connect(wire) : () => {};
    }
    const [before, now] = [sheet, (state.confirmed && screen.home.friend?.sheet?.kind) || ""];
    sheet = now;
    if (now !== before && dialog?.name === before) closeDialog();
    if (now === "join" && before !== now) openDialog("join");
    else if (now === "join" && !dialog && !state.busy) order("decline", {});
  };
  watch(follow);
  follow();
  fadeReactions();
}

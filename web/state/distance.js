// Keeps up the locks and connections that the engine asks for, and passes on what comes of them.

import catalog from "generated/catalog";
import { embedded } from "../platform/host.js";
import { say } from "../platform/words.js";
import { everything } from "../storage/local.js";
import { holdMatch } from "../storage/locks.js";
import { closeDialog, openDialog } from "./actions.js";
import { notify } from "./notices.js";
import { uncover } from "./places.js";
import { order, refresh } from "./session.js";
import { state, update, watch } from "./state.js";

const QUIET = { quiet: true };
const REACTION_MS = 8000;
/** Locks and other tabs' changes come in bursts. */
const BURST_MS = 20;

/** @type {import("../net/carrier.js").Carrier | undefined} */
let carrier;
/** @type {Map<string, { seizures: number, release: () => void }>} */
const locks = new Map();

/** @param {() => unknown} again */
async function loadNet(again) {
  try {
    const net = await import("../net/carrier.js");
    carrier ??= new net.Carrier(async (op, args) => {
      await order(op, args, QUIET);
      if (op === "hear" && state.place?.name === "friends") renewSoon();
    });
    return net;
  } catch {
    notify("relays", say("needs-part"), { label: say("retry"), run: again });
    return null;
  }
}

/** @param {() => unknown} run */
function once(run) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(run, BURST_MS);
  };
}

const renewSoon = once(() => state.place?.renew?.());
const refreshSoon = once(refresh);
const gatherSoon = once(() => order("gather", {}, QUIET).then(renewSoon));

/** @param {"invite" | "join"} op */
async function withNewKeys(op) {
  const net = await loadNet(() => withNewKeys(op));
  if (net) await order(op, { keys: net.makeKeys() });
}

export const invite = () => withNewKeys("invite");
export const join = () => withNewKeys("join");

/** @type {(match: string, held: boolean) => unknown} */
function noteLock(match, held) {
  update({ holds: [...state.holds.filter((each) => each !== match), ...(held ? [match] : [])] });
  return held ? refreshSoon() : refresh();
}

/** @param {import("../engine/protocol.js").Wire[]} wires */
function followLocks(wires) {
  for (const [name, { release }] of locks) {
    if (wires.some(({ match }) => match === name)) continue;
    release();
    locks.delete(name);
    noteLock(name, false);
  }
  for (const { match, seizures } of wires) {
    const known = locks.get(match);
    if (known?.seizures === seizures) continue;
    known?.release();
    const release = holdMatch(match, seizures > 0, (held) => noteLock(match, held));
    locks.set(match, { seizures, release });
  }
}

/** It goes before the drawing, so that a message is on its way meanwhile. */
function followWiring() {
  let [seen, attempt] = [/** @type {unknown[]} */ ([]), 0];
  async function follow() {
    const { wiring, holds } = state;
    if (!wiring || (wiring === seen[0] && holds === seen[1])) return;
    seen = [wiring, holds];
    followLocks(wiring.wires);
    if (!carrier && !((holds.length || wiring.trial) && (await loadNet(refresh)))) return;
    const { wires, trial } = state.wiring ?? wiring;
    carrier?.follow(
      wires.filter(({ match }) => state.holds.includes(match)),
      trial,
    );
    if (attempt !== wiring.attempt) carrier?.check();
    attempt = wiring.attempt;
  }
  watch(follow, { first: true });
  follow();
}

/** Opens and closes an invitation's sheet as the replies call for, and tells when the player has closed it. */
function followSheet() {
  let [sheet, below] = ["", /** @type {unknown} */ (null)];
  const follow = () => {
    const { screen, dialog, confirmed, busy } = state;
    const [before, now] = [sheet, (confirmed && screen.home.friends?.sheet?.kind) || ""];
    sheet = now;
    if (now === before)
      return now && dialog?.name !== now && !busy && order("decline", {}).then(renewSoon);
    if (dialog?.name === before) (screen.id === below ? closeDialog : uncover)();
    below = screen.id;
    if (now) openDialog(now);
    renewSoon();
  };
  watch(follow);
  follow();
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

/** An embed listens only to the matches that were begun or opened in it. */
export function followMatches() {
  followWiring();
  followSheet();
  fadeReactions();
  if (embedded) return;
  const isMatch = (/** @type {string | null} */ key) => key?.startsWith(catalog.keys.match);
  if (everything().some(([key]) => isMatch(key))) gatherSoon();
  addEventListener("storage", ({ key }) => isMatch(key) && gatherSoon());
}

// The page's side of the session. Calls go to Python one at a time, each with all that it needs
// to know, and each reply is stored before the next call is made.

import catalog from "generated/catalog";
import { Refusal } from "../engine/client.js";
import { Clock } from "../platform/clock.js";
import { embedded, parameters } from "../platform/host.js";
import { say, words } from "../platform/words.js";
import * as local from "../storage/local.js";
import { heldElsewhere, hold, stillHeld } from "../storage/locks.js";
import { neighboursGames, recall, remember } from "../storage/tab.js";
import { engine } from "./engine.js";
import { cacheOf, noteForNextVisit } from "./first-paint.js";
import { announce, dismiss, notify } from "./notices.js";
import { present, reportTroubles } from "./replies.js";
import { state, update, watch } from "./state.js";

/** @import { Call, Operations, Page, Reply, Wanted } from "../engine/protocol.js" */
/** @typedef {{ reply: Reply, seen: Page["stored"], held: string[] | null, holds: string[] }} Exchange */

export const clock = new Clock();
export const memory = recall();
local.inherit(memory.unsaved ?? {});

/** @type {Reply | null} */
let latest = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let queued = 0;
/** Ends when the player does something first. */
let meanwhile = new AbortController();
let alarm = 0;
let remembered = true;

/** Whether a reload would lose nothing. */
export const survivesReload = () => remembered || !Object.keys(local.unsaved).length;

/**
 * Rejects with a Refusal, which has changed nothing.
 * @template {keyof Operations} Op
 * @param {Op} op
 * @param {Operations[Op]["args"]} args
 * @param {{ quiet?: boolean, unless?: () => boolean, after?: Promise<unknown> }} [how] a quiet call
 *   does not show as waiting. One that waits for something keeps its time and its place in line.
 * @returns {Promise<Operations[Op]["answer"] | undefined>} nothing if it was called off
 */
export function ask(op, args, { quiet = false, unless, after } = {}) {
  const [shown, ms] = [latest?.screen.id, clock.ms];
  meanwhile.abort();
  queued += 1;
  if (!quiet) update({ busy: state.busy + 1 });
  const done = queue.then(async () => {
    try {
      await after;
      if (unless?.()) return undefined;
      const call = /** @type {Call} */ ({ op, args });
      const answer = await transact(call, latest?.screen.id === shown ? ms : clock.ms);
      if (!quiet) dismiss("refusal");
      return /** @type {Operations[Op]["answer"]} */ (answer);
    } finally {
      if (!quiet) update({ busy: state.busy - 1 });
      if (--queued === 0) goOn();
    }
  });
  queue = done.catch(() => {});
  return done;
}

/**
 * For calls whose refusal only needs telling.
 * @type {typeof ask}
 */
export const order = (op, args, how) =>
  ask(op, args, how).catch((error) => {
    const { reason } = refusalIn(error);
    if (op === "move" && error.kind === "illegal") announce(words(reason));
    else notify("refusal", reason);
    return undefined;
  });

/**
 * Asks what a gesture would do once the calls made so far are answered. It holds up no later call.
 * @param {import("../board/controls.js").Gesture} gesture
 * @param {number} square
 * @returns {Promise<(Operations["foresee"]["answer"] & { screen: Reply["screen"] }) | null>}
 */
export const foresee = (gesture, square) =>
  queue.then(() => {
    if (latest?.screen.panel.kind !== "play") return null;
    const { tab, screen } = latest;
    return engine.call({ op: "foresee", args: { tab, gesture, square } }).then(
      ({ answer }) => ({ ...answer, screen }),
      () => null, // the move itself will tell what is wrong
    );
  });

/** Makes a call that the engine wrote. @param {Call} call */
export const obey = ({ op, args }) => order(op, args);

/** Lets a fault in our own code through. @param {unknown} error */
export function refusalIn(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

export async function refresh() {
  if (latest) await order("refresh", {}, { quiet: true });
  state.place?.renew?.();
}

/** Time spent in another place is not the game's. */
const runClock = () => clock.run(!!latest?.screen.bar.clock.running && !state.place);

/**
 * @param {Call} call
 * @param {number} ms
 */
async function transact(call, ms) {
  for (const taken = []; ; ) {
    const exchange = await send(call, ms, taken);
    const { game, answer } = exchange.reply;
    if (await hasLostMatch(exchange)) continue;
    // Another page may have taken the same game up meanwhile.
    if (await hold(game, !!exchange.held?.includes(game))) {
      accept(exchange);
      return answer;
    }
    taken.push(game);
  }
}

/** Then nothing of the reply may be stored or sent: it would speak from old state. @param {Exchange} exchange */
async function hasLostMatch({ reply, holds }) {
  if (!reply.writes.some(({ key }) => key.startsWith(catalog.keys.match))) return false;
  const kept = await stillHeld(holds);
  const lost = holds.filter((match) => !kept.includes(match));
  if (lost.length) update({ holds: state.holds.filter((match) => !lost.includes(match)) });
  return lost.length > 0;
}

/**
 * Sends what the last reply read of storage, and again with more until the engine has enough.
 * @param {Call} call
 * @param {number} ms
 * @param {string[]} [taken]
 * @returns {Promise<Exchange>}
 */
async function send(call, ms, taken = []) {
  const page = {
    tab: latest?.tab ?? memory.tab ?? null,
    unsaved: local.unsaved,
    embedded,
    parameters: parameters(),
    relays: catalog.relays,
    holds: state.holds,
    now: Date.now(),
    clock: ms,
    seed: randomHex(16),
    secret: randomHex(32),
  };
  const keys = [...(latest?.reads ?? [])];
  for (let survey = !latest || taken.length > 0; ; ) {
    const held = survey ? [...taken, ...neighboursGames(), ...(await heldElsewhere())] : null;
    const stored = local.read(keys, survey);
    /** @type {Reply | { wanted: Wanted }} */
    const reply = await engine.call({
      ...call,
      page: /** @satisfies {Page} */ ({ ...page, stored, held }),
    });
    if (!("wanted" in reply)) return { reply, seen: stored, held, holds: page.holds };
    keys.push(...reply.wanted.keys);
    survey ||= reply.wanted.survey;
  }
}

/** @param {number} bytes */
const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {Exchange} exchange */
function accept({ reply, seen }) {
  const { tab, game, screen, wake, wiring } = reply;
  const troubles = local.commit(reply.writes, reply.withheld, seen);
  if (screen.id !== latest?.screen.id) clock.ms = 0;
  if (screen.bar.clock.ms > clock.ms) clock.ms = screen.bar.clock.ms;
  present(reply);
  reportTroubles(troubles);
  const unstored = Object.keys(local.unsaved).some((key) => key.startsWith(catalog.keys.match));
  if (wiring) rewire(wiring);
  latest = reply;
  runClock();
  remembered = remember({ tab, game, unsaved: local.unsaved, cache: cacheOf(screen) });
  noteForNextVisit(screen);
  clearTimeout(alarm);
  alarm = window.setTimeout(refresh, wake);
  if (troubles.has("raced") || unstored) refresh();
}

/** @param {import("../engine/protocol.js").Wiring} wiring */
function rewire(wiring) {
  const changed = wiring.wires.map((wire) =>
    wire.after in local.unsaved ? { ...wire, post: null } : wire,
  );
  const known = [...changed, ...(state.wiring?.wires ?? [])];
  const wires = wiring.matches.flatMap((name) => known.find(({ match }) => match === name) ?? []);
  update({ wiring: { ...wiring, wires } });
}

/** Makes the call that the engine asked for. It holds nothing up, since any other voids it. */
async function goOn() {
  const next = latest?.screen.next;
  if (!next) return;
  meanwhile = new AbortController();
  const { signal } = meanwhile;
  dismiss("next");
  try {
    const pause = new Promise((done) => setTimeout(done, next.ms));
    const sent = engine.withNumpy(
      () => send(next.call, clock.ms),
      signal,
      (awaitingNumpy) => update({ awaitingNumpy }),
    );
    const exchange = await sent;
    const [first] = exchange.reply.events;
    if (first && "square" in first && !signal.aborted) update({ gaze: first.square });
    await pause;
    if (await hasLostMatch(exchange)) return refresh();
    if (signal.aborted) return;
    accept(exchange);
    if (!queued) goOn();
  } catch (error) {
    if (!signal.aborted)
      notify("next", refusalIn(error).reason, { label: say("retry"), run: refresh });
  }
}

function keepClock() {
  if (!latest) return;
  const { id, bar, board, panel } = latest.screen;
  const taps = panel.kind === "play" ? state.pending : [];
  if (taps.length) local.keepClock(id, clock.ms, { cells: board.cells, taps });
  else if (bar.clock.running) local.keepClock(id, clock.ms, {});
}

watch(runClock, { first: true });
addEventListener("pagehide", keepClock);
document.addEventListener("visibilitychange", () => (document.hidden ? keepClock() : refresh()));
addEventListener("storage", ({ key }) => key && latest?.reads.includes(key) && refresh());

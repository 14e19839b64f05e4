// The one place that says what is on screen. Whatever changes it calls `update`.

import catalog from "generated/catalog";
import { embedded } from "../platform/host.js";

/** @import { Advice, Chances, Graded, Message, Screen, Summary } from "../engine/protocol.js" */

/**
 * @typedef {{ topic: string, text: Message, offer: { label: Message, run: () => unknown } | null }} Shown
 * @typedef {{ about: string, text: Message[], advice?: Advice, told?: boolean, retry?: () => void }} Hint
 * @typedef {{ gesture: import("../board/controls.js").Gesture, square: number, ms: number }} Tap
 * @typedef {{ steps: (Graded | null)[], summary: Summary | null }} Grading
 * @typedef {{ name: string, data?: any, status?: Message }} Dialog
 * @typedef {{ name: "daily" | "learn" | "friends" | "you", data?: any, status?: Message, renew?: () => unknown }} Place
 */

export const state = {
  screen: catalog.blanks[0].screen,
  /** Whether the engine gave that screen. Until it has, it is a guess. */
  confirmed: false,
  settings: catalog.settings,
  /** From the address, until the player picks another. */
  theme: /** @type {string | null} */ (null),
  /** Likewise. */
  lang: /** @type {string | null} */ (null),
  /** The tag of the language in use. */
  language: "",
  /** An embed starts muted each time, whatever the settings say. */
  hushed: embedded,
  engine: /** @type {"loading" | "ready" | "failed"} */ ("loading"),
  progress: 0,
  awaitingNumpy: false,
  /** Calls that the player has made and the engine has yet to answer. */
  busy: 0,
  /** Taps that the engine has yet to answer. */
  pending: /** @type {Tap[]} */ ([]),
  /** The field as the first of those taps will leave this screen. */
  ahead: /** @type {{ screen: Screen, cells: string, square: number } | null} */ (null),
  /** The square from which the last change spread. */
  ripple: /** @type {number | null} */ (null),
  /** What the bomb in the hand would cover, where the pointer or the cursor is. */
  sweep: /** @type {number[]} */ ([]),
  /** Whether the last change was a bomb's. */
  blasted: false,
  /** The square that the computer is about to open. */
  gaze: /** @type {number | null} */ (null),
  /** Whether a finger may be what plays. */
  touched: matchMedia("(pointer: coarse)").matches,
  zoom: /** @type {import("../board/frame.js").Zoom} */ (null),
  overflows: false,
  /** Whether the field is drawn transposed, its rows as columns. */
  turned: false,
  notices: /** @type {Shown[]} */ ([]),
  spoken: /** @type {{ text: string }[]} */ ([]),
  hint: /** @type {Hint | null} */ (null),
  chancesOn: false,
  chances: /** @type {Chances | null} */ (null),
  grading: /** @type {Grading | null} */ (null),
  dialog: /** @type {Dialog | null} */ (null),
  /** What is shown in place of the game. */
  place: /** @type {Place | null} */ (null),
  /** The connections that the engine asks for, with every match's wire. */
  wiring: /** @type {import("../engine/protocol.js").Wiring | null} */ (null),
  /** The matches whose locks this tab has. */
  holds: /** @type {string[]} */ ([]),
  offline: false,
  persistent: false,
  /** The browser's offer to install the app. */
  installer: /** @type {{ prompt: () => unknown } | null} */ (null),
  /** Whether the later modules have loaded, or failed to. */
  settled: false,
  /** The views that a first move does not need, once they have loaded. */
  later: /** @type {typeof import("../later.js") | null} */ (null),
};

/** @type {Set<() => void>} */
const watchers = new Set();
/** @type {Set<() => void>} */
const urgent = new Set();
let due = false;

/**
 * Calls back after each batch of changes.
 * @param {() => void} watcher
 * @param {{ first?: boolean }} [how] whether it goes before the drawing
 */
export function watch(watcher, { first = false } = {}) {
  const group = first ? urgent : watchers;
  group.add(watcher);
  return () => group.delete(watcher);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const watcher of urgent) watcher();
    for (const watcher of watchers) watcher();
  });
}

/** @param {Screen["may"][number]} action */
export const may = (action) => state.screen.may.includes(action);

/**
 * The screen's panel, if it is of this kind.
 * @template {Screen["panel"]["kind"]} Kind
 * @param {Kind} kind
 */
export function panelOf(kind) {
  const { panel } = state.screen;
  return panel.kind === kind
    ? /** @type {Extract<Screen["panel"], { kind: Kind }>} */ (panel)
    : null;
}

/** The move on screen in a review, once it has been graded. */
export function gradedMove() {
  const review = panelOf("review");
  return (review && state.grading?.steps[review.index]) ?? null;
}

export const isMuted = () => state.hushed || !state.settings.sound;

/** The later modules, as soon as they have loaded. @returns {Promise<NonNullable<typeof state.later>>} */
export const loaded = () =>
  new Promise((done) => {
    if (state.later) return done(state.later);
    const stop = watch(() => state.later && stop() && done(state.later));
  });

// Asks the coach, in a worker of its own, for whatever the screen wants to show.

import { adviser } from "../engine/adviser.js";
import { say, sentences, t } from "../platform/words.js";
import { grade } from "./grading.js";
import { announce, dismiss, notify } from "./notices.js";
import { ask, refusalIn } from "./session.js";
import { may, panelOf, state, update, watch } from "./state.js";

/** @import { Message, Operations } from "../engine/protocol.js" */

const MOST_DESCRIBED = 12;

/** @type {Record<string, AbortController>} */
const jobs = {};

/** Ends the job of this name, and gives the signal for its successor. @param {string} name */
function restart(name) {
  jobs[name]?.abort();
  jobs[name] = new AbortController();
  return jobs[name].signal;
}

/**
 * @template {keyof Operations} Op
 * @param {Op} op
 * @param {Operations[Op]["args"]} args
 * @param {AbortSignal} signal
 * @returns {Promise<Operations[Op]["answer"]>}
 */
const consult = async (op, args, signal) => (await adviser.advise({ op, args }, signal)).answer;

/**
 * Advice is shown only once the session has agreed to it, and has marked the game.
 * @template {"hint" | "chances"} Op
 * @param {Op} op
 * @param {AbortSignal} signal
 */
async function helpWith(op, signal) {
  const { question } = state.screen;
  const answer = question && (await consult(op, { question }, signal));
  await ask("take_help", { position: question?.position ?? "" }, { unless: () => signal.aborted });
  signal.throwIfAborted();
  return answer;
}

/** @type {Record<string, string>} */
const TURNED = { left: "upper", upper: "left", right: "lower", lower: "right" };

/** On a turned field, "the left 1" is the upper one. @param {Message} message @returns {Message} */
function turned({ id, args }) {
  const values = Object.entries(args).map(([name, value]) => {
    if (typeof value === "object") return [name, turned(value)];
    return [name, name === "side" ? (TURNED[value] ?? value) : value];
  });
  return say(id, Object.fromEntries(values));
}

/** Advice in words. @param {Message[]} text */
export const adviceText = (text) => sentences(state.turned ? text.map(turned) : text);

/** Advice holds for as long as this stays the same. */
const shown = () => `${state.screen.id} ${state.screen.board.cells}`;

/**
 * Squares in words, for those who cannot see them marked.
 * @param {number[]} squares
 */
function described(squares) {
  const { cols } = state.screen.board;
  const places = squares.slice(0, MOST_DESCRIBED).map((square) => ({
    row: Math.floor(square / cols) + 1,
    column: (square % cols) + 1,
  }));
  return places.map((place) => t("heard-marked", place)).join(" ");
}

/** The first press marks the numbers, and the second shows the square. */
export function hint() {
  const advice = state.hint?.advice;
  if (!may("hint")) return state.screen.phase === "wait" ? hintInTurn() : undefined;
  if (!advice) return void fetchHint();
  update({ hint: { about: shown(), text: advice.text, advice, told: true } });
  announce(`${adviceText(advice.text)} ${described([advice.square])}`);
}

let stopWaiting = /** @type {(() => unknown) | undefined} */ (undefined);

/** One that is asked for during the rival's turn comes with the player's own. */
function hintInTurn() {
  const { id } = state.screen;
  stopWaiting?.();
  stopWaiting = watch(() => {
    if (state.screen.id === id && state.screen.phase === "wait") return;
    stopWaiting?.();
    if (state.screen.id === id && may("hint")) fetchHint();
  });
}

async function fetchHint() {
  const [about, signal] = [shown(), restart("hint")];
  update({ hint: { about, text: [say("thinking")] } });
  try {
    const advice = await helpWith("hint", signal);
    if (!advice) return;
    const text = advice.nudge;
    update({ hint: { about, text, advice } });
    announce(`${adviceText(text)} ${described(advice.because)}`);
  } catch (error) {
    if (!signal.aborted) explain(error, fetchHint);
  }
}

async function fetchChances() {
  const signal = restart("chances");
  try {
    update({ chances: await helpWith("chances", signal) });
  } catch (error) {
    if (!signal.aborted) explain(error, fetchChances);
  }
}

/**
 * @param {unknown} error
 * @param {() => void} again
 */
function explain(error, again) {
  const { kind, reason } = refusalIn(error);
  update({
    hint: { about: shown(), text: [reason], retry: kind === "illegal" ? undefined : again },
  });
  announce(sentences([reason]));
}

/** Marks what could have been seen in a stall. @param {import("../engine/protocol.js").Stall} stall */
export function point({ text, square, because, mines }) {
  const advice = { text, nudge: [], square: square ?? -1, because, mines, safe: [], area: [] };
  update({
    hint: { about: shown(), text, advice: square === null ? undefined : advice, told: true },
  });
}

/**
 * Opens a sheet at once, and fills it when the coach has answered.
 * @param {"speed" | "trends"} name
 * @param {(signal: AbortSignal) => Promise<unknown>} fetch
 */
async function report(name, fetch) {
  const signal = restart("report");
  update({ dialog: { name, data: null } });
  try {
    const data = await fetch(signal);
    if (state.dialog?.name === name) update({ dialog: { name, data } });
  } catch (error) {
    if (state.dialog?.name === name) update({ dialog: null });
    if (!signal.aborted) notify("refusal", refusalIn(error).reason);
  }
}

/** @param {string} record */
export const openSpeed = (record) =>
  void report("speed", (signal) => consult("speed", { record }, signal));

export const openTrends = () =>
  void report("trends", async (signal) => {
    const records = (await ask("last_races", {}, { quiet: true })) ?? [];
    return consult("speed_trends", { records }, signal);
  });

export const toggleChances = () => update({ chancesOn: !state.chancesOn });

export function closeHint() {
  restart("hint");
  update({ hint: null, chancesOn: false });
}

/** Starts what the screen calls for, and ends what it has outdated. */
export function followScreen() {
  let [id, chancesFor] = ["", ""];
  const follow = () => {
    const { screen, confirmed } = state;
    const [play, review] = [panelOf("play"), panelOf("review")];
    if (!confirmed) return;
    if (screen.id !== id) {
      id = screen.id;
      for (const name of Object.keys(jobs)) restart(name);
      dismiss("review");
      update({ hint: null, chances: null, chancesOn: false, grading: null });
      if (review) grade(review, restart("grade"));
    }
    const withdrawn = play && (!play.tools.includes("hint") || play.paused);
    if (state.hint && (state.hint.about !== shown() || withdrawn)) {
      restart("hint");
      update({ hint: null });
    }
    const wanted = (state.chancesOn && screen.question?.position) || "";
    if (wanted === chancesFor) return;
    chancesFor = wanted;
    // In play the last chances stay up while the next are fetched, so that they do not flicker.
    if (!wanted || review) update({ chances: null });
    if (wanted) fetchChances();
    else restart("chances");
  };
  watch(follow);
  follow();
}

// A tap: the engine works it out on the press, and the page shows that on the release.

import { bearsOut } from "./first-paint.js";
import { clock, foresee, order } from "./session.js";
import { may, state, update } from "./state.js";

/** @import { Gesture } from "../board/controls.js" */

/** @type {{ gesture: Gesture, square: number, seen: ReturnType<typeof foresee> } | null} */
let held = null;

/** A hidden page paints no frame. */
const LONGEST_FRAME_MS = 100;

/** An observer's first report is a task that follows the next frame. */
const painted = () =>
  new Promise((done) => {
    const observer = new IntersectionObserver(() => done(observer.disconnect()));
    observer.observe(document.body);
    setTimeout(done, LONGEST_FRAME_MS);
  });

/**
 * @param {Gesture} gesture
 * @param {number} square
 * @returns {Promise<number[] | undefined>} the squares to show as pressed
 */
export async function press(gesture, square) {
  held = { gesture, square, seen: foresee(gesture, square) };
  return (await held.seen)?.pressed;
}

/**
 * @param {Gesture} gesture
 * @param {number} square
 */
export async function move(gesture, square) {
  // Taps made blind, behind a first one that waits for the engine, would only lose the game.
  if (!may("move") || (!state.confirmed && state.pending.length)) return;
  const { confirmed, screen: aimedAt } = state;
  const tap = { gesture, square, ms: clock.ms };
  const seen = held?.gesture === gesture && held.square === square && held.seen;
  held = null;
  // The move's own work and its storing would hold up the frame that shows it.
  const after = (seen || foresee(gesture, square)).then((ahead) => {
    if (!ahead?.cells || state.pending[0] !== tap) return null;
    update({ ahead: { screen: ahead.screen, cells: ahead.cells, square } });
    return painted();
  });
  update({ pending: [...state.pending, tap] });
  const unless = () => (confirmed ? state.screen.id !== aimedAt.id : !bearsOut(aimedAt));
  await order("move", { gesture, square }, { unless, after });
  update({ pending: state.pending.slice(1), ahead: null });
}

// A tap: the engine works it out on the press, and the page shows that on the release.

import { bearsOut } from "./first-paint.js";
import { clock, foresee, order } from "./session.js";
import { may, state, update } from "./state.js";

/** @import { Gesture } from "../board/controls.js" */

/** @type {{ gesture: Gesture, square: number, seen: ReturnType<typeof foresee> } | null} */
let held = null;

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
  update({ pending: [...state.pending, tap] });
  (seen || foresee(gesture, square)).then((ahead) => {
    if (ahead?.cells && state.pending[0] === tap)
      update({ ahead: { screen: ahead.screen, cells: ahead.cells, square } });
  });
  const unless = () => (confirmed ? state.screen.id !== aimedAt.id : !bearsOut(aimedAt));
  await order("move", { gesture, square }, { unless });
  update({ pending: state.pending.slice(1), ahead: null });
}

// Moving about in a review. Steps that are asked for faster than they are made fold into one.

import { order } from "./session.js";
import { panelOf } from "./state.js";

/** Where the player has asked to be, while the engine is still getting there. */
let wanted = /** @type {{ index: number | null } | null} */ (null);

/** The move that is on its way to the screen, if any. */
export const heading = () => wanted?.index ?? null;

/** @param {number | null} to a move's index, or null for the summary */
export async function goTo(to, playing = false) {
  const index = to && Math.min(Math.max(to, 0), panelOf("review")?.moves ?? 0);
  const wish = { index };
  wanted = wish;
  const unless = () => wanted !== wish || !panelOf("review");
  await order("step", { index, playing }, { unless });
  if (wanted === wish) wanted = null;
}

/** From the summary, the next move is the first. @param {number} moves */
export function stepBy(moves) {
  const review = panelOf("review");
  if (review) goTo((heading() ?? (review.summary && moves > 0 ? -1 : review.index)) + moves);
}

// Has a game's moves graded, and shows each grade as it comes.

import { adviser } from "../engine/adviser.js";
import { say } from "../platform/words.js";
import { dismiss, notify } from "./notices.js";
import { refusalIn } from "./session.js";
import { panelOf, update } from "./state.js";

/** @import { Graded, ReviewPanel } from "../engine/protocol.js" */

/**
 * Asks for grades until every move has one, and then for the summary in full.
 * @param {ReviewPanel} review
 * @param {AbortSignal} signal
 * @param {(Graded | null)[]} [steps] those so far
 */
export async function grade(review, signal, steps = Array(review.moves).fill(null)) {
  const { game } = review;
  dismiss("review");
  update({ grading: { steps, summary: null } });
  try {
    while (steps.includes(null)) {
      const args = { game, shown: onScreen(), done: steps.map((step) => (step ? 1 : 0)).join("") };
      const { answer } = await adviser.advise({ op: "grade", args }, signal);
      steps = [...steps];
      for (const step of answer) steps[step.index] = step;
      update({ grading: { steps, summary: null } });
    }
    const args = { game, marks: steps.flatMap((step) => step?.marks ?? []) };
    const { answer: summary } = await adviser.advise({ op: "sum_up", args }, signal);
    update({ grading: { steps, summary } });
  } catch (error) {
    if (signal.aborted) return;
    const run = () => grade(review, signal, steps);
    notify("review", refusalIn(error).reason, { label: say("retry"), run });
  }
}

function onScreen() {
  const review = panelOf("review");
  return review && !review.summary ? review.index : null;
}

// Has a game's moves graded, and shows each grade as it comes.

import { Adviser, adviser } from "../engine/adviser.js";
import { say } from "../platform/words.js";
import { dismiss, notify } from "./notices.js";
import { refusalIn } from "./session.js";
import { state, update } from "./state.js";

/** @import { Graded, Stepper } from "../engine/protocol.js" */

/** Fewer slow moves than this would be graded before a second worker had started. */
const WORTH_SHARING = 30;

/**
 * Asks for grades until every move has one, and then for the summary in full.
 * @param {Stepper} stepper
 * @param {AbortSignal} signal
 * @param {(Graded | null)[]} [steps] those so far
 */
export async function grade(stepper, signal, steps = Array(stepper.moves).fill(null)) {
  const { game, graphed, moves } = stepper;
  const [helper, over] = [new Adviser(), new AbortController()];

  /** @type {(by: Adviser, wanted: () => number | null, signal: AbortSignal) => Promise<void>} */
  async function work(by, wanted, signal) {
    while (steps.includes(null)) {
      const args = { game, shown: wanted(), done: steps.map((step) => (step ? 1 : 0)).join("") };
      const { answer } = await by.advise({ op: "grade", args }, signal);
      steps = [...steps];
      for (const step of answer) steps[step.index] = step;
      update({ grading: { steps, summary: null } });
    }
  }

  dismiss("review");
  update({ grading: { steps, summary: null } });
  // A spare core works back from the end. Whatever it fails to do is left to the other.
  if (graphed && moves >= WORTH_SHARING && navigator.hardwareConcurrency > 1) {
    signal.addEventListener("abort", () => over.abort());
    work(helper, () => steps.lastIndexOf(null), over.signal).catch(() => {});
  }
  try {
    await work(adviser, onScreen, signal).finally(() => {
      over.abort();
      helper.end();
    });
    const args = { game, marks: steps.flatMap((step) => step?.marks ?? []) };
    const { answer: summary } = await adviser.advise({ op: "sum_up", args }, signal);
    update({ grading: { steps, summary } });
  } catch (error) {
    if (signal.aborted) return;
    const run = () => grade(stepper, signal, steps);
    notify("review", refusalIn(error).reason, { label: say("retry"), run });
  }
}

function onScreen() {
  const { stepper } = state.screen;
  return stepper && !stepper.summary ? stepper.index : null;
}

// Stepping through a finished game, while the coach grades its moves.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { dotted, say, sentences, t, words } from "../platform/words.js";
import { order } from "../state/session.js";
import { state } from "../state/state.js";
import { outlookChart } from "./charts.js";
import { chancesButton } from "./coach.js";
import { button, iconButton } from "./parts.js";

/** @import { Stepper } from "../engine/protocol.js" */

/** Where the player has asked to be, while the engine is still getting there. */
let wanted = /** @type {number | null} */ (null);

/** @param {number} index */
async function goTo(index, playing = false) {
  index = Math.min(Math.max(index, 0), state.screen.stepper?.moves ?? 0);
  wanted = index;
  await order(
    "step",
    { index, playing },
    { unless: () => wanted !== index || !state.screen.stepper },
  );
  if (wanted === index) wanted = null;
}

/** @param {number} moves */
export function stepBy(moves) {
  if (state.screen.stepper) goTo((wanted ?? state.screen.stepper.index) + moves);
}

/** @param {Stepper} stepper */
function comment({ index, moves, names }) {
  const { steps = [], sides } = state.grading ?? {};
  const step = steps[index];
  if (state.hint) return sentences(state.hint.text);
  if (step) return html`<b>${words(step.label)}</b> ${sentences(step.text)}`;
  if (index < moves || !sides) return t("reviewing");
  const lines = sides.map((said, side) =>
    sentences(names[side] ? [say("review-side", { name: names[side] }), ...said] : said),
  );
  return lines.join("\n");
}

/** @param {Stepper} stepper */
export function reviewTools({ index, moves, people, playing }) {
  const mistakes = (state.grading?.steps ?? []).flatMap(({ marks }, at) =>
    marks.mistake && people.includes(marks.side) ? at : [],
  );
  const toMistake = () => goTo(mistakes.find((at) => at > index) ?? mistakes[0]);
  const playBack = () => goTo(index < moves ? index : 0, !playing);
  return html`
    ${iconButton("back", t("previous-move"), () => stepBy(-1))}
    ${iconButton(playing ? "pause" : "play", t("play-back"), playBack, { pressed: playing })}
    ${iconButton("on", t("next-move"), () => stepBy(1))}
    ${iconButton("mistake", t("next-mistake"), toMistake, { disabled: !mistakes.length })}
    ${chancesButton("review-chances")}`;
}

/** @param {Stepper} stepper */
export function reviewPanel(stepper) {
  const { index, moves, place, graphed, retry, playing } = stepper;
  const { steps = [], sides } = state.grading ?? {};
  const { cols } = state.screen;
  const better = steps[index]?.better ?? null;
  const star = (/** @type {number} */ at) =>
    say("review-star", { row: Math.floor(at / cols) + 1, column: (at % cols) + 1 });
  return html`
    <section id="viewer" aria-label=${t("review")}>
      <div id="review-track" class=${graphed ? "graphed" : ""}>
        <div id="review-graph">${outlookChart(stepper, steps)}</div>
        <input type="range" id="review-slider" data-first-focus min="0" max=${moves} .value=${live(`${wanted ?? index}`)}
          aria-label=${t("review-slider")} aria-valuetext=${dotted(better === null ? place : [...place, star(better)])}
          @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => goTo(target.valueAsNumber)}>
        ${sides ? nothing : html`<progress id="review-progress" aria-label=${t("review-progress")} .value=${steps.length / (moves || 1)}></progress>`}
      </div>
      <p id="verdict" aria-live=${playing ? "off" : "polite"} data-grade=${steps[index]?.grade ?? "note"}>${comment(stepper)}</p>
      ${state.chances ? html`<p class="aside">${sentences(state.chances.key)}</p>` : nothing}
      ${button(words(retry), () => order("retry", {}), { id: "review-retry" })}
    </section>`;
}

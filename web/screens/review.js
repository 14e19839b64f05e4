// Stepping through a finished game, while the coach grades its moves.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { dotted, say, sentences, t, words } from "../platform/words.js";
import { adviceText } from "../state/coaching.js";
import { order } from "../state/session.js";
import { gradedMove, state } from "../state/state.js";
import { goTo, heading, stepBy } from "../state/stepping.js";
import { outlookChart } from "./charts.js";
import { chancesButton } from "./coach.js";
import { button, iconButton } from "./parts.js";
import { summaryBeside } from "./summary.js";

/** @import { ReviewPanel } from "../engine/protocol.js" */

/** @param {ReviewPanel} review */
function comment({ index, moves, names, summary }) {
  const [step, sides] = [gradedMove(), state.grading?.summary?.sides];
  if (state.hint) return sentences(state.hint.text);
  if (step) return html`<b>${words(step.label)}</b> ${adviceText(step.text)}`;
  if (index < moves || !sides) return summary ? nothing : t("reviewing");
  const lines = sides.map(({ text }, side) =>
    sentences(names[side] ? [say("review-side", { name: names[side] }), ...text] : text),
  );
  return lines.join("\n");
}

/** @param {ReviewPanel} review */
export function reviewTools({ index, moves, playing }) {
  const mistakes = (state.grading?.steps ?? []).flatMap((step) =>
    step?.revisit ? step.index : [],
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

/** The graph, the slider that lies over it, and the way to the summary. @param {ReviewPanel} review */
function track(review) {
  const { index, moves, place, graphed, summary } = review;
  const { cols } = state.screen.board;
  const steps = state.grading?.steps ?? [];
  const better = gradedMove()?.better ?? null;
  const star = (/** @type {number} */ at) =>
    say("review-star", { row: Math.floor(at / cols) + 1, column: (at % cols) + 1 });
  const progress = steps.filter(Boolean).length / (moves || 1);
  return html`
    <div id="review-course">
      <div id="review-track" dir="ltr" class=${graphed ? "graphed" : ""}>
        <div id="review-graph">${outlookChart(review, steps)}</div>
        <input type="range" id="review-slider" data-first-focus min="0" max=${moves} .value=${live(`${heading() ?? index}`)}
          aria-label=${t("review-slider")} aria-valuetext=${dotted(better === null ? place : [...place, star(better)])}
          @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => goTo(target.valueAsNumber)}>
        ${state.grading?.summary ? nothing : html`<progress id="review-progress" aria-label=${t("review-progress")} .value=${progress}></progress>`}
      </div>
      ${button(t("summary"), () => goTo(summary ? moves : null), { id: "review-summary", pressed: !!summary })}
    </div>`;
}

/** @param {ReviewPanel} review */
export function reviewPanel(review) {
  const grade = gradedMove()?.marks.grade ?? "note";
  return html`
    <section id="viewer" aria-label=${t("review")}>
      ${track(review)}${summaryBeside(review)}
      <p id="verdict" aria-live=${review.playing ? "off" : "polite"} data-grade=${grade}>${comment(review)}</p>
      ${state.chances ? html`<p class="aside">${sentences(state.chances.key)}</p>` : nothing}
      ${button(words(review.retry), () => order("retry", {}), { id: "review-retry" })}
    </section>`;
}

// Learn: the next step, puzzles, and each game's lessons as a path.

import { html, nothing } from "lit-html";
import { t, words } from "../platform/words.js";
import { button, icon } from "../screens/parts.js";
import { actions } from "../state/actions.js";
import { takeUp } from "../state/places.js";
import { badge, tile } from "./parts.js";

/** @import { LessonEntry, Offer, Part, Syllabus } from "../engine/protocol.js" */

/** @type {(entry: LessonEntry, at: number, next: Offer | null) => unknown} */
const stone = ({ offer, done }, at, next) => html`
  <li>
    <button type="button" class=${done ? "done" : nothing} @click=${() => takeUp(offer.call)}
      aria-current=${offer.label.id === next?.label.id ? "step" : nothing}>
      <span class="stone" aria-hidden="true">${done ? icon("tick") : at + 1}</span>${words(offer.label)}
      ${done ? html`<span class="unseen">${t("lesson-done")}</span>` : nothing}
    </button>
  </li>`;

/** @type {(part: Part, next: Offer | null) => unknown} */
const path = ({ title, lessons }, next) =>
  html`<h2>${words(title)}</h2><ol class="path">${lessons.map((each, at) => stone(each, at, next))}</ol>`;

/** @param {Offer | null} next */
function nextStep(next) {
  if (!next) return html`<div class="hero"><p>${t("learn-all-done")}</p></div>`;
  const parts = {
    picture: badge("learn"),
    title: words(next.label),
    about: t("learn-next"),
    end: icon("on"),
  };
  return tile(parts, () => takeUp(next.call), { id: "next-step", loud: true });
}

/** @param {Syllabus} syllabus */
export const learn = ({ rating, puzzles: [mixed, ...kinds], parts, next, rush }) => html`
  <div class="columns">
    <div class="stack">
      ${nextStep(next)}
      ${tile({ picture: badge("bolt"), title: t("rush"), about: words(rush) }, () => takeUp({ op: "rush", args: {} }), { id: "start-rush" })}
      ${tile({ picture: badge("puzzle"), title: words(mixed.label), about: words(rating) }, () => takeUp(mixed.call), { id: "start-puzzles" })}
      <h2 class="minor">${t("puzzles-by-kind")}</h2>
      <div class="pair">${kinds.map(({ label, call }) => button(words(label), () => takeUp(call)))}</div>
    </div>
    <div class="stack">
      ${parts.map((part) => path(part, next))}
      <div class="pair">
        ${button(t("how-to-play"), actions.help)}
        ${button(t("set-a-puzzle"), () => takeUp({ op: "set_puzzle", args: {} }))}
      </div>
    </div>
  </div>`;

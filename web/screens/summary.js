// What a review opens on. It stands beside the field where there is room, and else lies over it.

import { html, nothing } from "lit-html";
import { sentences, t, words } from "../platform/words.js";
import { openSpeed } from "../state/coaching.js";
import { obey } from "../state/session.js";
import { state, update } from "../state/state.js";
import { goTo } from "../state/stepping.js";
import { button, icon, SIDE_SYMBOLS } from "./parts.js";

/** @import { Message, SideSummary, ReviewPanel, TurningPoint } from "../engine/protocol.js" */

const roomy = matchMedia(
  "(min-aspect-ratio: 5 / 4) and (min-width: 33.75em) and (min-height: 34em)",
);
roomy.addEventListener("change", () => update({}));

const hasRoom = () =>
  roomy.matches && !document.documentElement.hasAttribute("data-sized-to-content");

/** @type {(summary: SideSummary, side: number, name?: Message) => unknown} */
const accuracyOf = ({ accuracy }, side, name) => html`
  <p data-side=${name ? side : nothing}>
    <b>${words(accuracy)}</b>
    <span>${name ? html`<bdi>${words(name)}</bdi>` : nothing}<small>${t("summary-accuracy")}</small></span>
  </p>`;

/** @type {(point: TurningPoint, name?: Message) => unknown} */
function turningPoint({ index, side, text }, name) {
  const move = index + 1;
  const title = name ? t("summary-move-by", { move, name }) : t("summary-move", { move });
  const label = html`${name ? icon(SIDE_SYMBOLS[side]) : nothing}<span><b>${title}</b> ${sentences(text)}</span>${icon("on")}`;
  return html`<li data-side=${side}>${button(label, () => goTo(index))}</li>`;
}

/** @param {ReviewPanel} review */
function card({ summary: first, names, timed, game }) {
  if (!first) return nothing;
  const { sides, points, note, offer } = state.grading?.summary ?? first;
  return html`
    <section id="summary" aria-label=${t("summary")} aria-busy=${!state.grading?.summary}>
      <div id="accuracies">${sides.map((each, side) => accuracyOf(each, side, names[side]))}</div>
      ${points.length ? html`<ol aria-label=${t("summary-points")}>${points.map((point) => turningPoint(point, names[point.side]))}</ol>` : nothing}
      ${note ? html`<p class="aside">${words(note)}</p>` : nothing}
      <div class="row">
        ${button(t("summary-start"), () => goTo(0))}
        ${timed ? button(html`${icon("bolt")}${t("speed")}`, () => openSpeed(game.record), { id: "summary-speed" }) : nothing}
        ${offer ? button(words(offer.label), () => obey(offer.call), { id: "summary-offer", look: "primary" }) : nothing}
      </div>
    </section>`;
}

/** @param {ReviewPanel} review */
export const summaryBeside = (review) => (hasRoom() ? card(review) : nothing);

/** @param {ReviewPanel} review */
export const summaryOver = (review) => (review.summary && !hasRoom() ? card(review) : null);

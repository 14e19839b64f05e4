// What follows a game: what it earned, and what comes next. The result itself stands above the field.

import { html, nothing } from "lit-html";
import { dotted, sentences, t, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { takeUp } from "../state/places.js";
import { may } from "../state/state.js";
import { button, icon, stars } from "./parts.js";
import { reaction } from "./tools.js";

/** @import { Offer, ResultCard } from "../engine/protocol.js" */

/** @type {(symbol: string, label: string, run: () => unknown, more?: object) => unknown} */
const small = (symbol, label, run, more) =>
  button(html`${icon(symbol)}${label}`, run, { look: "small", ...more });

/** The first is the loud one. @param {ResultCard} card */
function offers({ again, onward, climbs }) {
  const both = [
    { offer: again, symbol: "restart", more: { action: "again" } },
    { offer: onward, symbol: "on", more: { id: "onward" } },
  ];
  return (climbs ? both.reverse() : both).map(({ offer, symbol, more }, at) => {
    if (!offer) return nothing;
    const [label, run] = [words(offer.label), () => takeUp(offer.call)];
    return at ? small(symbol, label, run, more) : button(label, run, { ...more, look: "primary" });
  });
}

/** @param {ResultCard} card */
const earned = ({ stars: won, lines, measures }) => html`
  <div id="earned">
    ${won ? stars(won) : nothing}
    <div>
      ${lines.length ? html`<p>${sentences(lines)}</p>` : nothing}
      ${measures.length ? html`<p id="result-measures">${dotted(measures)}</p>` : nothing}
    </div>
  </div>`;

/**
 * What may arrive late stands above the buttons, which then stay put.
 * @param {ResultCard} card
 * @param {Offer[]} [reactions]
 */
export function resultCard(card, reactions = []) {
  const { lesson, share, stars: won, lines, measures } = card;
  return html`
    <section id="result" aria-labelledby="message">
      ${won || lines.length || measures.length ? earned(card) : nothing}
      ${lesson && button(words(lesson.label), () => takeUp(lesson.call), { id: "lesson", look: "quiet" })}
      ${reactions.length ? html`<div class="row">${reactions.map(reaction)}</div>` : nothing}
      <div class="row">
        ${offers(card)}
        ${may("review") ? small("review", t("review"), actions.review, { action: "review" }) : nothing}
        ${small("share", words(share), actions.share)}
      </div>
    </section>`;
}

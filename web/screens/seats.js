// The two sides of a game, and the tug of war between them.

import { html, nothing } from "lit-html";
import { face } from "../cast/face.js";
import { t, words } from "../platform/words.js";
import { state } from "../state/state.js";
import { icon, SIDE_SYMBOLS } from "./parts.js";

/** @import { Bar, Seat } from "../engine/protocol.js" */

/** With more mines than this, a pip stands for several. */
const MOST_PIPS = 61;

/** From a face beside the field, towards the square that it will open. */
export function gaze(isBelow = false) {
  const [square, { cols, rows }] = [state.gaze, state.screen.board];
  if (square === null) return "";
  const shares = [(square % cols) / cols, Math.floor(square / cols) / rows];
  const [across, down] = state.turned ? shares.reverse() : shares;
  const own = document.dir === "rtl" ? 0.15 : 0.85;
  return `--look-across: ${1.6 * (across - own)}; --look-down: ${isBelow ? down / 2 - 0.5 : down / 2 + 0.9}`;
}

/** @type {(seat: Seat, side: number) => unknown} */
export const seatView = ({ name, score, raised, note, absent, face: rival, bomb }, side) => html`
  <p class="side ${raised ? "raised" : ""} ${absent ? "absent" : ""}" id="side-${side}" data-side=${side} .style=${rival ? gaze() : ""}>
    ${rival ? face(rival) : html`<span class="token">${icon("you")}<i>${icon(SIDE_SYMBOLS[side])}</i></span>`}
    <span class="lines">
      <span class="name"><bdi id="name-${side}">${words(name)}</bdi> ${note ? html`<small>${words(note)}</small>` : nothing}</span>
      <span class="score"><b>${score}</b>${bomb ? html`<i data-bomb=${bomb} role="img" aria-label=${t(`bomb-${bomb}`)} title=${t(`bomb-${bomb}`)}>${icon("bomb")}</i>` : nothing}</span>
    </span>
  </p>`;

/** @param {Bar} bar */
export function tug({ seats: [first, second], left }) {
  const mines = first.score + second.score + left;
  const count = Math.min(mines, MOST_PIPS);
  const pips = Array.from({ length: count }, (_, at) => {
    const mine = Math.floor(((at + 0.5) * mines) / count);
    const side = mine < first.score ? 0 : mine >= mines - second.score ? 1 : nothing;
    const isMiddle = at === count >> 1;
    return html`<i data-side=${side} class=${isMiddle ? "middle" : nothing}>${isMiddle ? first.needed : nothing}</i>`;
  });
  return html`
    <div id="tug" aria-hidden="true" title=${t("mines-left")}>${pips}</div>
    <p class="unseen">${t("mines-left")} <b id="left">${left}</b></p>`;
}

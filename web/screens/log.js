// What fills the room beside the field during a game: a newcomer's tips, the rival's talk, and the turns.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { face } from "../cast/face.js";
import { words } from "../platform/words.js";
import { state } from "../state/state.js";
import { icon, SIDE_SYMBOLS } from "./parts.js";
import { gaze } from "./seats.js";

/** @param {import("../engine/protocol.js").Message[]} all */
export const tips = (all) => html`
  <div id="tips" aria-live="polite">${all.map((tip) => html`<p>${words(tip)}</p>`)}</div>`;

/** The rival across the table. Its talk is not announced, and gives way to all else. @param {import("../engine/protocol.js").PlayPanel} panel */
export function talk({ talk, tips, result }) {
  const { screen, notices, hint, chancesOn } = state;
  const rival = screen.bar.seats.find((seat) => seat.face)?.face;
  const isAdvised = hint || (chancesOn && !result);
  const isHushed = isAdvised || tips.length || notices.length || screen.notices.length;
  const said = talk && !isHushed ? keyed(talk.id, html`<p>${words(talk)}</p>`) : nothing;
  return rival && html`<div id="talk" .style=${gaze(true)}><div>${said}${face(rival)}</div></div>`;
}

/** @param {import("../engine/protocol.js").Line} line */
const lineView = ({ side, text }) =>
  html`<li data-side=${side ?? nothing}>${icon(side === null ? "cup" : SIDE_SYMBOLS[side])}<span>${words(text)}</span></li>`;

/** @param {import("../engine/protocol.js").Log | null} log */
export function log(log) {
  if (!log) return nothing;
  const turns = log.lines.some(({ side }) => side !== null);
  return html`<section id="log" class=${turns ? "turns" : nothing}><h2>${words(log.title)}</h2><ol>${log.lines.map(lineView)}</ol></section>`;
}

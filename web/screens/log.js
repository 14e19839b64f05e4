// What fills the room beside the field during a game: a newcomer's tips, and the turns so far.

import { html, nothing } from "lit-html";
import { words } from "../platform/words.js";
import { icon, SIDE_SYMBOLS } from "./parts.js";

/** @param {import("../engine/protocol.js").Message[]} all */
export const tips = (all) => html`
  <div id="tips" aria-live="polite">${all.map((tip) => html`<p>${words(tip)}</p>`)}</div>`;

/** @param {import("../engine/protocol.js").Line} line */
const lineView = ({ side, text }) =>
  html`<li data-side=${side ?? nothing}>${icon(side === null ? "cup" : SIDE_SYMBOLS[side])}<span>${words(text)}</span></li>`;

/** @param {import("../engine/protocol.js").Log | null} log */
export function log(log) {
  if (!log) return nothing;
  const turns = log.lines.some(({ side }) => side !== null);
  return html`<section id="log" class=${turns ? "turns" : nothing}><h2>${words(log.title)}</h2><ol>${log.lines.map(lineView)}</ol></section>`;
}

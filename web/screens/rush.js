// Puzzle rush: the score and the misses left, and afterwards those that were missed.

import { html, nothing } from "lit-html";
import { sentences, t, words } from "../platform/words.js";
import { obey } from "../state/session.js";
import { button, stars } from "./parts.js";

/** @import { RushPanel } from "../engine/protocol.js" */

/** @param {RushPanel} panel */
export const rushTools = ({ onward }) =>
  onward &&
  button(words(onward.label), () => obey(onward.call), {
    id: "go-on",
    look: "primary wide",
    first: true,
  });

/** @param {RushPanel} panel */
export function rushPanel({ score, lives, text, missed }) {
  const count = lives.filter(Boolean).length;
  const hearts = { label: t("rush-lives", { count }), symbol: "heart", most: lives.length };
  const tally = html`
    <p id="tally"><b role="img" aria-label=${t("rush-score", { count: score })}>${score}</b>${stars(count, hearts)}</p>`;
  return html`
    <section id="rush">
      ${lives.length && !missed.length ? tally : nothing}
      <p>${sentences(text)}</p>
      <div class="row">${missed.map(({ label, call }) => button(words(label), () => obey(call)))}</div>
    </section>`;
}

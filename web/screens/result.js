// What follows a game. The result itself stands above the field.

import { html, nothing } from "lit-html";
import { dotted, sentences, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { obey } from "../state/session.js";
import { button, icon, iconButton } from "./parts.js";

/** @param {import("../engine/protocol.js").ResultCard} card */
export const resultCard = ({ lines, measures, again, onward, share }) => html`
  <section id="result" aria-labelledby="message">
    <div class="row">
      ${again ? button(words(again.label), () => obey(again.call), { action: "again", look: "primary" }) : nothing}
      ${onward ? button(words(onward.label), () => obey(onward.call), { id: "onward" }) : nothing}
      ${onward ? iconButton("share", words(share), actions.share) : button(html`${icon("share")}${words(share)}`, actions.share)}
    </div>
    ${lines.length ? html`<p>${sentences(lines)}</p>` : nothing}
    ${measures.length ? html`<p id="result-measures">${dotted(measures)}</p>` : nothing}
  </section>`;

// A position to solve.

import { html, nothing } from "lit-html";
import { sentences, words } from "../platform/words.js";
import { adviceText } from "../state/coaching.js";
import { obey } from "../state/session.js";
import { state } from "../state/state.js";
import { chancesButton } from "./coach.js";
import { button } from "./parts.js";

/** @import { StudyPanel } from "../engine/protocol.js" */

/** @param {StudyPanel} panel */
export const studyTools = ({ onward, offers }) => html`
  ${onward ? button(words(onward.label), () => obey(onward.call), { id: "go-on", look: "primary wide", first: true }) : nothing}
  ${offers.map(({ label, call }) => button(words(label), () => obey(call), { look: "wide" }))}
  ${state.screen.question ? chancesButton("study-chances") : nothing}`;

/** @param {StudyPanel} panel */
export function studyPanel({ prompt, remark, tone }) {
  return html`
    <section id="task" aria-live="polite">
      ${remark.length ? html`<p id="remark" data-tone=${tone}>${adviceText(remark)}</p>` : nothing}
      ${prompt ? html`<p id="prompt">${words(prompt)}</p>` : nothing}
      ${state.chances ? html`<p class="aside">${sentences(state.chances.key)}</p>` : nothing}
    </section>`;
}

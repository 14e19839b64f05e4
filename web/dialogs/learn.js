// The Learn sheet: puzzles, and each game's lessons.

import { html, nothing } from "lit-html";
import { t, words } from "../platform/words.js";
import { button, icon } from "../screens/parts.js";
import { actions, closeDialog } from "../state/actions.js";
import { obey } from "../state/session.js";

/** @import { Call, LessonEntry, Offer, Part, Syllabus } from "../engine/protocol.js" */

/** @param {Call} call */
function open(call) {
  closeDialog();
  obey(call);
}

/** @type {(offer: Offer, look?: string) => unknown} */
const offered = ({ label, call }, look) => button(words(label), () => open(call), { look });

/** @param {LessonEntry} entry */
function lesson({ offer, done }) {
  const said = done ? html`<span class="unseen">${t("lesson-done")}</span>` : nothing;
  const label = html`${icon(done ? "tick" : "on")}${words(offer.label)} ${said}`;
  return button(label, () => open(offer.call), { look: done ? "done" : undefined });
}

/** @param {Part} part */
const lessons = ({ title, lessons }) =>
  html`<h3>${words(title)}</h3><div class="items">${lessons.map(lesson)}</div>`;

/** @param {Syllabus} syllabus */
export const learn = ({ rating, puzzles: [mixed, ...kinds], parts }) => html`
  ${offered(mixed, "primary")}
  <div class="pair">${kinds.map((kind) => offered(kind))}</div>
  <p class="aside">${words(rating)}</p>
  ${parts.map(lessons)}
  <div class="pair">
    ${button(t("how-to-play"), actions.help)}
    ${button(t("set-a-puzzle"), () => open({ op: "set_puzzle", args: {} }))}
  </div>`;

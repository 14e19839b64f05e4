// A position to solve, and the editor that sets one up.

import { html, nothing } from "lit-html";
import { options } from "../dialogs/parts.js";
import { sentences, t, withPlainDigits, words } from "../platform/words.js";
import { adviceText } from "../state/coaching.js";
import { obey, order } from "../state/session.js";
import { state } from "../state/state.js";
import { chancesButton } from "./coach.js";
import { button, icon } from "./parts.js";

/** @import { Editor, TaskCard } from "../engine/protocol.js" */

/** @param {TaskCard} task */
export const studyTools = ({ onward, offers }) => html`
  ${onward ? button(words(onward.label), () => obey(onward.call), { id: "go-on", look: "primary wide", first: true }) : nothing}
  ${offers.map(({ label, call }) => button(words(label), () => obey(call), { look: "wide" }))}
  ${state.screen.question ? chancesButton("study-chances") : nothing}`;

/** @param {TaskCard} task */
export function studyPanel({ prompt, remark, tone, editor }) {
  if (editor) return editorPanel(editor);
  return html`
    <section id="task" aria-live="polite">
      ${remark.length ? html`<p id="remark" data-tone=${tone}>${adviceText(remark)}</p>` : nothing}
      ${prompt ? html`<p id="prompt">${words(prompt)}</p>` : nothing}
      ${state.chances ? html`<p class="aside">${sentences(state.chances.key)}</p>` : nothing}
    </section>`;
}

/** @type {Record<string, string>} */
const BRUSH_NAMES = { ".": "brush-closed", "*": "brush-mine" };

/** @param {Editor} editor */
function editorPanel({ brush, brushes, mines, kind, kinds }) {
  const { cols, rows } = state.screen;
  const now = { cols, rows, mines, kind };
  /** @param {string} each */
  const brushButton = (each) => {
    const face = { ".": "", "*": icon("mine") }[each] ?? each;
    const name = each in BRUSH_NAMES ? t(BRUSH_NAMES[each]) : undefined;
    const more = { look: face ? undefined : "closed", name, pressed: each === brush };
    return button(face, () => order("pick_brush", { brush: each }), more);
  };
  /** @type {(label: string, part: "cols" | "rows" | "mines") => unknown} */
  const box = (label, part) => html`
    <label>${label} <input inputmode="numeric" autocomplete="off" .value=${`${now[part]}`}
      @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => order("set_up", { ...now, [part]: Number(withPlainDigits(target.value)) || 0 })}></label>`;
  return html`
    <section id="editor" aria-label=${t("set-a-puzzle")}>
      <div id="brushes" role="group" aria-label=${t("brush")}>${Array.from(brushes, brushButton)}</div>
      <div class="pair three">${box(t("columns"), "cols")}${box(t("rows"), "rows")}${box(t("mines"), "mines")}</div>
      <div role="radiogroup" aria-label=${t("question")}>
        ${options("kind", kinds, kind, (value) => order("set_up", { ...now, kind: /** @type {Editor["kind"]} */ (value) }))}
      </div>
    </section>`;
}

// Setting a position up.

import { html } from "lit-html";
import { t, withPlainDigits } from "../platform/words.js";
import { order } from "../state/session.js";
import { state } from "../state/state.js";
import { options } from "./options.js";
import { button, icon } from "./parts.js";

/** @import { EditorPanel } from "../engine/protocol.js" */

/** @type {Record<string, string>} */
const BRUSH_NAMES = { ".": "brush-closed", "*": "brush-mine" };

export const editorTools = () =>
  button(t("try-puzzle"), () => order("finish_editing", {}), {
    id: "go-on",
    look: "primary wide",
    first: true,
  });

/** @param {EditorPanel} panel */
export function editorPanel({ brush, brushes, mines, task: kind, tasks }) {
  const { cols, rows } = state.screen.board;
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
        ${options("kind", tasks, kind, (value) => order("set_up", { ...now, kind: /** @type {EditorPanel["task"]} */ (value) }))}
      </div>
    </section>`;
}

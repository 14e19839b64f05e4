// Setting a position up.

import { html, noChange } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t, withPlainDigits } from "../platform/words.js";
import { order } from "../state/session.js";
import { state } from "../state/state.js";
import { options } from "./options.js";
import { button, icon } from "./parts.js";

/** @import { EditorPanel, Operations } from "../engine/protocol.js" */
/** @typedef {Operations["set_up"]["args"]} SetUp */

/** @type {Record<string, string>} */
const BRUSH_NAMES = { ".": "brush-closed", "*": "brush-mine" };

export const editorTools = () => html`
  ${button(t("try-puzzle"), () => order("finish_editing", {}), { id: "go-on", look: "primary wide" })}
  ${button(t("clear-field"), () => order("clear_field", {}))}`;

/** Each call has only its own change, since another may be on its way. @param {Partial<SetUp>} change */
const setUp = (change) =>
  order("set_up", { cols: null, rows: null, mines: null, kind: null, ...change });

/** A press on the field takes no focus, so a number being typed would not be handed in. */
export function commitOnPress() {
  /** @param {Event} event */
  const commit = ({ target }) => {
    const typing = document.querySelector("#editor input:focus");
    if (typing instanceof HTMLElement && typing !== target) typing.blur();
  };
  addEventListener("pointerdown", commit, true);
}

/** @type {(label: string, part: "cols" | "rows" | "mines", value: number | null) => unknown} */
function numberBox(label, part, value) {
  const typing = document.activeElement?.id === `edit-${part}`;
  /** @param {{ target: HTMLInputElement }} event */
  const change = ({ target }) => setUp({ [part]: Number(withPlainDigits(target.value)) || 0 });
  return html`
    <label>${label} <input id="edit-${part}" inputmode="numeric" autocomplete="off" ?data-first-focus=${value === null}
      .value=${typing ? noChange : live(`${value ?? ""}`)} @change=${change}></label>`;
}

/** @param {EditorPanel} panel */
export function editorPanel({ brush, brushes, mines, task, tasks }) {
  const { cols, rows } = state.screen.board;
  /** @param {string} each */
  const brushButton = (each) => {
    const face = { ".": "", "*": icon("mine") }[each] ?? each;
    const name = each in BRUSH_NAMES ? t(BRUSH_NAMES[each]) : undefined;
    const more = { look: face ? undefined : "closed", name, pressed: each === brush };
    return button(face, () => order("pick_brush", { brush: each }), more);
  };
  return html`
    <section id="editor" aria-label=${t("set-a-puzzle")}>
      <div class="pair three">
        ${numberBox(t("columns"), "cols", cols)}${numberBox(t("rows"), "rows", rows)}${numberBox(t("mines"), "mines", mines)}
      </div>
      <div id="brushes" role="group" aria-label=${t("brush")}>${Array.from(brushes, brushButton)}</div>
      <div role="radiogroup" aria-label=${t("question")}>
        ${options("kind", tasks, task ?? "", (kind) => setUp({ kind: /** @type {SetUp["kind"]} */ (kind) }))}
      </div>
    </section>`;
}

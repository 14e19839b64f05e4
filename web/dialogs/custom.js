// The size of a custom field. Whether there can be such a field is the engine's to say.

import { html } from "lit-html";
import { t } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { closeDialog } from "../state/actions.js";
import { ask } from "../state/session.js";
import { state } from "../state/state.js";
import { showRefusal, statusLine } from "./parts.js";

// Not a form, which a sandboxed frame would refuse to submit.
function play() {
  const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("#custom input")
  );
  const [cols, rows, mines] = Array.from(boxes, ({ value }) =>
    value.trim().replace(/.*\D.*|.{10,}/, "0"),
  );
  ask("choose", { wishes: { field: `${cols}x${rows}/${mines}` } }).then(closeDialog, showRefusal);
}

export function custom() {
  const sizes = state.settings.custom.split(/[x/]/);
  const boxes = [t("columns"), t("rows"), t("mines")].map(
    (label, part) => html`
      <label>${label} <input inputmode="numeric" autocomplete="off" .value=${sizes[part] ?? ""}
        @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && play()}></label>`,
  );
  return html`<div class="pair three">${boxes}</div>${statusLine()}${button(t("play"), play, { look: "primary" })}`;
}

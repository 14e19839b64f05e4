// Pieces that several sheets share.

import catalog from "generated/catalog";
import { html } from "lit-html";
import { words } from "../platform/words.js";
import { configure } from "../state/actions.js";
import { refusalIn } from "../state/session.js";
import { state, update } from "../state/state.js";

/** @param {import("../engine/protocol.js").Message | undefined} status */
export const setStatus = (status) =>
  update({ dialog: state.dialog && { ...state.dialog, status } });

/** For `catch`. @param {unknown} error */
export const showRefusal = (error) => setStatus(refusalIn(error).reason);

export const statusLine = () =>
  html`<p id="sheet-status" role="status" .textContent=${state.dialog?.status ? words(state.dialog.status) : ""}></p>`;

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} id the hidden input's
 * @param {(file: File) => unknown} take
 * @param {string} [accept]
 */
export function filePicker(label, id, take, accept = "") {
  /** @param {{ target: HTMLInputElement }} event */
  async function onChange({ target }) {
    if (target.files?.length) await take(target.files[0]);
    target.value = "";
  }
  return html`
    <button type="button" @click=${() => document.getElementById(id)?.click()}>${label}</button>
    <input type="file" id=${id} accept=${accept} aria-label=${label} hidden @change=${onChange}>`;
}

/**
 * @param {string} label
 * @param {keyof import("../engine/protocol.js").Settings} name
 */
export const toggle = (label, name) => html`
  <label class="setting">${label}
    <input type="checkbox" .checked=${!!state.settings[name]}
      @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => configure({ [name]: target.checked })}>
  </label>`;

/**
 * @param {string} label
 * @param {string} name
 * @param {(name: string) => unknown} typed
 */
export const nameBox = (label, name, typed) => html`
  <label>${label}
    <input dir="auto" maxlength=${catalog.longestName} autocomplete="off" .value=${name}
      @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => typed(target.value)}>
  </label>`;

/**
 * The name that friends see.
 * @param {string} label
 * @param {() => unknown} [then] once a change is stored
 */
export const ownNameBox = (label, then) =>
  html`<div class="pair">${nameBox(label, state.settings.ownName, (ownName) => configure({ ownName }).then(then))}</div>`;

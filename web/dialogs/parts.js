// Pieces that several sheets share.

import catalog from "generated/catalog";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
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
 * @param {"firstName" | "secondName"} name
 * @param {() => unknown} [then] once a change is stored
 */
export const nameBox = (label, name, then) => html`
  <label>${label}
    <input dir="auto" maxlength=${catalog.longestName} autocomplete="off" .value=${state.settings[name]}
      @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => configure({ [name]: target.value }).then(then)}>
  </label>`;

/** More options are a list, with its word beside each. */
const MOST_IN_A_ROW = 4;

/**
 * Radio buttons.
 * @param {string} name
 * @param {import("../engine/protocol.js").Option[]} all
 * @param {string} current
 * @param {(value: string) => unknown} pick
 */
export function options(name, all, current, pick) {
  const listed = all.length > MOST_IN_A_ROW;
  const about = !listed && all.find(({ value }) => value === current)?.about;
  const buttons = all.map(
    ({ value, label, about }) => html`
      <label class=${value === current ? "chosen" : nothing}>
        <input type="radio" name=${name} value=${value} .checked=${live(value === current)} @change=${() => pick(value)}>
        <b>${words(label)}</b> ${listed && about ? html`<small>${words(about)}</small>` : nothing}
      </label>`,
  );
  return html`
    ${about ? html`<p class="aside">${words(about)}</p>` : nothing}
    <div class="options ${listed ? "listed" : ""}">${buttons}</div>`;
}

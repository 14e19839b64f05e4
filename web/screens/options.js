// A choice of one among several.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { words } from "../platform/words.js";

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

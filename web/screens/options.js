// A choice of one among several.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { words } from "../platform/words.js";

/** @import { Option } from "../engine/protocol.js" */

/**
 * Radio buttons: a row of words, or a list of whatever `listing` makes of each.
 * @param {string} name
 * @param {Option[]} all
 * @param {string} current
 * @param {(value: string) => unknown} pick
 * @param {(option: Option) => unknown} [listing]
 */
export function options(name, all, current, pick, listing) {
  const about = !listing && all.find(({ value }) => value === current)?.about;
  const buttons = all.map(
    (option) => html`
      <label class=${option.value === current ? "chosen" : nothing}>
        <input type="radio" name=${name} value=${option.value} .checked=${live(option.value === current)} @change=${() => pick(option.value)}>
        ${listing?.(option) ?? html`<b>${words(option.label)}</b>`}
      </label>`,
  );
  return html`
    ${about ? html`<p class="aside">${words(about)}</p>` : nothing}
    <div class="options ${listing ? "listed" : ""}">${buttons}</div>`;
}

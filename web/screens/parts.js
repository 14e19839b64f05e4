// Small pieces that many views share.

import { html, nothing } from "lit-html";
import { t } from "../platform/words.js";

export const SIDE_SYMBOLS = ["mine", "mine-round"];
export const MOST_STARS = 3;

/** @param {string} name a symbol drawn in index.html */
export const icon = (name) =>
  html`<svg class="i-${name}" aria-hidden="true"><use href="#i-${name}" /></svg>`;

/**
 * A row of pictures, of which the first few are filled.
 * @param {number} earned
 * @param {{ label?: string, symbol?: string, most?: number }} [more]
 */
export const stars = (earned, { label, symbol = "star", most = MOST_STARS } = {}) => html`
  <span class="stars" role="img" aria-label=${label ?? t("stars-earned", { count: earned, most })}>${Array.from(
    { length: most },
    (_, at) =>
      html`<svg class=${at < earned ? "earned" : nothing} aria-hidden="true"><use href="#i-${symbol}" /></svg>`,
  )}</span>`;

/** Buttons whose last press is still being answered. @type {WeakSet<EventTarget>} */
const busy = new WeakSet();

/** @type {(run: () => unknown) => (event: { currentTarget: EventTarget }) => unknown} */
const oneAtATime =
  (run) =>
  async ({ currentTarget }) => {
    if (busy.has(currentTarget)) return;
    busy.add(currentTarget);
    try {
      await run();
    } finally {
      busy.delete(currentTarget);
    }
  };

/**
 * @param {string} symbol
 * @param {string} label
 * @param {() => unknown} run
 * @param {{ id?: string, action?: string, pressed?: boolean, disabled?: boolean }} [more]
 */
export const iconButton = (symbol, label, run, { id, action, pressed, disabled } = {}) => html`
  <button type="button" class="icon" id=${id ?? nothing} data-action=${action ?? nothing}
    aria-label=${label} title=${label} aria-pressed=${pressed ?? nothing} ?disabled=${disabled}
    @click=${oneAtATime(run)}>${icon(symbol)}</button>`;

/**
 * @param {unknown} label
 * @param {() => unknown} run
 * @param {{ id?: string, action?: string, look?: string, name?: string, first?: boolean, pressed?: boolean, disabled?: boolean, autofocus?: boolean }} [more]
 */
export const button = (
  label,
  run,
  { id, action, look, name, first, pressed, disabled, autofocus } = {},
) => html`
  <button type="button" id=${id ?? nothing} class=${look ?? nothing} data-action=${action ?? nothing}
    aria-label=${name ?? nothing} ?data-first-focus=${first} aria-pressed=${pressed ?? nothing} ?disabled=${disabled}
    ?autofocus=${autofocus} @click=${oneAtATime(run)}>${label}</button>`;

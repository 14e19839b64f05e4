// Small pieces that many views share.

import { html, nothing } from "lit-html";

export const SIDE_SYMBOLS = ["mine", "mine-round"];

/** @param {string} name a symbol drawn in index.html */
export const icon = (name) =>
  html`<svg class="i-${name}" aria-hidden="true"><use href="#i-${name}" /></svg>`;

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

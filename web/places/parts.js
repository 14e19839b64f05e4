// Pieces that the places share.

import { html } from "lit-html";
import { button, icon } from "../screens/parts.js";

/** @param {string} symbol */
export const badge = (symbol) => html`<span class="badge">${icon(symbol)}</span>`;

/**
 * A wide button.
 * @param {{ picture: unknown, title: string, about?: string, end?: unknown }} parts
 * @param {() => unknown} run
 * @param {{ id?: string, action?: string, loud?: boolean }} [more]
 */
export const tile = ({ picture, title, about, end }, run, { loud, ...more } = {}) =>
  button(
    html`${picture}<span class="lines"><b>${title}</b> <small>${about}</small></span>${end}`,
    run,
    { ...more, look: loud ? "tile primary" : "tile" },
  );

/** @type {(symbol: string, value: unknown, name: string) => unknown} */
export const figure = (symbol, value, name) =>
  html`<p class="figure"><b>${icon(symbol)}${value}</b> ${name}</p>`;

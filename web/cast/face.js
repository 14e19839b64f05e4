// A member of the cast, as a picture in the page.

import { html, nothing, svg } from "lit-html";
import { shapesOf } from "./drawing.js";
import "./first.js";

export const MIRROR = "matrix(-1,0,0,1,64,0)";

/** @type {(shape: import("./drawing.js").Shape, transform?: string) => unknown} */
const path = ({ d, fill, line, looks }, transform) =>
  svg`<path d=${d} transform=${transform ?? nothing} class=${looks ? "looks" : nothing}
    .style=${`fill: ${fill ? `var(--art-${fill})` : "none"}; stroke: ${line ? "var(--art-line)" : "none"}`} />`;

/** @param {import("../engine/protocol.js").Face} who */
export const face = (who) => html`
  <svg class="face" viewBox="0 0 64 64" data-level=${who.level} data-mood=${who.mood} aria-hidden="true">${shapesOf(
    who,
  ).map((shape) => [path(shape), shape.twin ? path(shape, MIRROR) : nothing])}</svg>`;

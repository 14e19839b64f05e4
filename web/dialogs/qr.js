// A link as a QR code. It is black on white in any theme, for the sake of cameras.

import { html } from "lit-html";
import { encode } from "uqr";

/**
 * @param {string} text
 * @param {string} label
 */
export function qrCode(text, label) {
  const { size, data } = encode(text, { ecc: "L", border: 3 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${label} shape-rendering="crispEdges">
      <path fill="#fff" d="M0 0H${size}V${size}H0z" /><path fill="#000" d=${dots.join("")} />
    </svg>`;
}

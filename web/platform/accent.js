// The host's colour, and the colours made from it. platform/accent.css puts them to use.

/** @typedef {number[]} Colour red, green and blue, from 0 to 255 */

/** Luminances in percent, those of the field's greens, so that every contrast stays as it is. */
const TINTS = [9, 19, 22, 30, 39, 44, 56, 68];
/** Tints are duller than any side's mines, since the accent may be orange or blue too. */
const VIVIDNESS = 0.4;
/** At this luminance black and white are equally readable, both above 4.5 to 1. */
const MIDDLE = 0.179;

/** @param {number} byte */
const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

/** @param {number} light */
const encoded = (light) =>
  Math.round(255 * (light <= 0.0031 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055));

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @param {Colour} colour */
export const hex = (colour) =>
  `#${colour.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;

/**
 * A plain CSS colour, less its transparency. Only these numbers reach a style, never the text.
 * @param {string} text
 * @returns {Colour | null}
 */
export function readColour(text) {
  if (!text || /currentcolor/i.test(text)) return null;
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pen) return null;
  pen.fillStyle = "transparent"; // it stays so if the text is no colour
  pen.fillStyle = text.trim();
  // Some browsers blur a canvas's pixels against tracking, so those are the last resort.
  const digits = /^#(..)(..)(..)$/.exec(pen.fillStyle);
  if (digits) return digits.slice(1).map((pair) => Number.parseInt(pair, 16));
  if (pen.fillStyle.endsWith(", 0)")) return null;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return alpha ? [red, green, blue] : null;
}

/**
 * The colour's hue at another luminance.
 * @param {Colour} colour
 * @param {number} wanted
 */
function tint(colour, wanted) {
  const had = luminance(colour);
  // Brightening keeps the hue until a channel is full. White makes up the rest.
  const gain = had && Math.min(wanted / had, 1 / Math.max(...colour.map(linear)));
  const white = (wanted - had * gain) / (1 - had * gain);
  return colour.map((byte) => {
    const light = linear(byte) * gain * (1 - white) + white;
    return encoded(wanted + (light - wanted) * VIVIDNESS);
  });
}

/** Tints the page, or gives it back its own colours. @param {string} text */
export function applyAccent(text) {
  const root = document.documentElement;
  const colour = readColour(text);
  root.toggleAttribute("data-accent", !!colour);
  root.style.setProperty("--accent", colour && hex(colour));
  root.style.setProperty("--on-accent", colour && (luminance(colour) > MIDDLE ? "#000" : "#fff"));
  for (const percent of TINTS) {
    root.style.setProperty(`--tint-${percent}`, colour && hex(tint(colour, percent / 100)));
  }
}

// How a member of the cast is drawn, in a square of 64: its own shapes, then a mood's eyes and mouth.

/** @import { Face } from "../engine/protocol.js" */

/**
 * @typedef {object} Shape
 * @property {string} d a path
 * @property {string} [fill] an `--art-` token's name
 * @property {boolean} [line] whether it is outlined
 * @property {boolean} [twin] whether it has a mirror image
 * @property {boolean} [looks] whether it follows the gaze
 */
/**
 * @typedef {object} Rival
 * @property {string} disc the colour behind it
 * @property {Shape[]} shapes
 * @property {[apart: number, y: number]} eyes
 * @property {number} [mouth] its height, unless it has a beak
 * @property {number} [beak]
 * @property {Shape[]} [front] what lies over the mouth
 */

/** By level. Most are added once the page has loaded. @type {Record<string, Rival>} */
export const CAST = {};

/** @type {(x: number, y: number, across: number, down?: number) => string} */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** @type {(d: string, fill: string) => Shape} */
export const patch = (d, fill) => ({ d, fill });
/** @type {(d: string, fill?: string) => Shape} */
export const inked = (d, fill) => ({ d, fill, line: true });
/** @type {(shape: Shape) => Shape} */
export const both = (shape) => ({ ...shape, twin: true });

/** How far across and down they sit, and their size. */
const PUPILS = { calm: [0, 0.4, 2.9], thinking: [-1.2, -1.4, 2.7], worried: [0, 0, 2] };

/** @type {(mood: Face["mood"], apart: number, y: number) => Shape[]} */
function eyes(mood, apart, y) {
  const x = 32 - apart;
  if (mood === "pleased") return [both(inked(`M${x - 4} ${y + 1.5}q4-7 8 0`))];
  if (mood === "beaten") {
    const tear = `M${x - 3} ${y + 5}q-3.5 5 0 6q3.5-1 0-6z`;
    return [both(inked(`M${x - 4} ${y}q4 4.5 8 0`)), patch(tear, "water")];
  }
  const [across, down, size] = PUPILS[mood];
  const pupils = [x, 64 - x].flatMap((at) => [
    { ...patch(oval(at + across, y + down, size), "line"), looks: true },
    { ...patch(oval(at + across + 1, y + down - 1.1, size / 3), "white"), looks: true },
  ]);
  const brows = {
    calm: [],
    thinking: [inked(`M${x - 4} ${y - 8}q4-3 8-.5`), inked(`M${60 - x} ${y - 7}h8`)],
    worried: [
      both(inked(`M${x - 4.5} ${y - 6}l7.5-3`)),
      inked("M54 17q-4.5 7 0 8q4.5-1 0-8z", "water"),
    ],
  }[mood];
  return [both(inked(oval(x, y, 4.5, 4.9), "white")), ...pupils, ...brows];
}

/** @type {(mood: Face["mood"], y: number) => Shape[]} */
const mouth = (mood, y) =>
  ({
    calm: [inked(`M27.5 ${y}q4.5 3.5 9 0`)],
    thinking: [inked(`M30 ${y + 1.5}l6-1`)],
    pleased: [
      inked(`M26 ${y - 1}h12q-1 7-6 7t-6-7z`, "line"),
      patch(oval(32, y + 4, 2.8, 1.6), "rose"),
    ],
    worried: [inked(`M27 ${y + 2}q1.7-2.5 3.3 0t3.4 0t3.3 0`)],
    beaten: [inked(`M27.5 ${y + 3}q4.5-4.5 9 0`)],
  })[mood];

/** @type {(mood: Face["mood"], y: number) => Shape[]} */
function beak(mood, y) {
  const open = { calm: 0, thinking: 0, pleased: 9, worried: 6.5, beaten: 0 }[mood];
  const upper = inked(
    `M26.5 ${y}q5.5-5 11 0q-2.5 ${open ? 2.5 : 5.5}-5.5 ${open ? 3 : 6}q-3-.5-5.5 ${open ? -3 : -6}z`,
    "orange",
  );
  return open ? [inked(`M27.5 ${y}q1 ${open} 4.5 ${open}t4.5 ${-open}z`, "rose"), upper] : [upper];
}

/** Back to front. Of a rival who has yet to load, only a disc. @param {Face} face @returns {Shape[]} */
export function shapesOf({ level, mood }) {
  const rival = CAST[level];
  const disc = patch(oval(32, 33, 31), rival?.disc ?? "sky");
  if (!rival) return [disc];
  const lower = rival.beak ? beak(mood, rival.beak) : mouth(mood, rival.mouth ?? 0);
  return [disc, ...rival.shapes, ...eyes(mood, ...rival.eyes), ...lower, ...(rival.front ?? [])];
}

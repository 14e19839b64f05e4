// Small line charts. Each is drawn in a unit square and stretched to its place.

import { html, svg } from "lit-html";

/** @param {unknown} shapes */
const chart = (shapes) =>
  html`<svg class="chart" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">${shapes}</svg>`;

/** @param {number[][]} points as x and height, each from 0 to 1 */
const pathThrough = (points) =>
  points.map(([x, y], at) => `${at ? "L" : "M"}${x} ${1 - y}`).join("");

/** Each is a very short line: WebKit would stretch one of no length. @param {number[][]} points */
const dots = (points) =>
  svg`<path class="dots" d=${points.map(([x, y]) => `M${x} ${1 - y}h.0001`).join("")} />`;

/**
 * Orange's chance of winning before each move, with a dot on each mistake.
 * @param {import("../engine/protocol.js").ReviewPanel} review
 * @param {import("../state/state.js").Grading["steps"]} steps
 */
export function outlookChart({ moves, graphed, final }, steps) {
  const graded = steps.flatMap((step) => step ?? []);
  /** @param {import("../engine/protocol.js").Graded} step */
  const pointOf = ({ index, outlook }) => [index / moves, outlook ?? 0.5];
  const mistakes = dots(graded.filter((step) => step.mistake).map(pointOf));
  // Moves are graded out of order, and the line stops at the first gap.
  const points = graded.filter((step, at) => step.index === at).map(pointOf);
  if (!graphed || !points.length) return chart(mistakes);
  if (points.length === moves && final !== null) points.push([1, final]);
  const [line, end] = [pathThrough(points), points.at(-1)?.[0]];
  return chart(svg`
    <path class="orange" d="${line}L${end} 1H0z" />
    <path class="blue" d="${line}L${end} 0H0z" />
    <path class="even" d="M0 .5H1" />
    <path d=${line} />${mistakes}`);
}

/**
 * Winning times, oldest first. Lower is faster.
 * @param {number[]} times
 */
export function timesChart(times) {
  const [least, most] = [Math.min(...times), Math.max(...times)];
  const points = times.map((ms, index) => [
    index / (times.length - 1),
    (ms - least) / (most - least || 1),
  ]);
  return chart(svg`<path d=${pathThrough(points)} />${dots(points)}`);
}

/** @param {number[]} shares of the fastest, in equal slices of a game's time */
export const paceChart = (shares) =>
  chart(
    svg`<path d=${pathThrough(shares.map((share, at) => [at / (shares.length - 1), share]))} />`,
  );

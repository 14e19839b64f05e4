// Two small line charts. Each is drawn in a unit square and stretched to its place.

import { makeSvg } from "./dom.js";

/** @param {Node[]} shapes */
const chart = (...shapes) =>
  makeSvg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", class: "chart", "aria-hidden": "true" },
    ...shapes,
  );

/** @param {number[][]} points as x and height, each from 0 to 1 */
const pathThrough = (points) =>
  points.map(([x, y], at) => `${at ? "L" : "M"}${x} ${1 - y}`).join("");

/**
 * @param {number[][]} points
 * @param {string} kind
 */
const dots = (points, kind) =>
  makeSvg("path", { class: kind, d: points.map(([x, y]) => `M${x} ${1 - y}h0`).join("") });

/**
 * Orange's chance of winning before each move, with a dot on each mistake.
 * @param {HTMLElement} place
 * @param {GameScreen} screen
 * @param {Step[]} steps
 */
export function drawWinningChances(place, { choice, moves, winner }, steps) {
  const points = steps.map(({ outlook }, index) => [index / moves, outlook ?? 0.5]);
  const mistakes = dots(
    points.filter((_, index) => steps[index].mistake),
    "dots",
  );
  if (choice.game !== "duel") return place.replaceChildren(chart(mistakes));
  if (steps.length === moves && winner !== null) points.push([1, 1 - winner]);
  const [line, end] = [pathThrough(points), points.at(-1)?.[0]];
  place.replaceChildren(
    chart(
      makeSvg("path", { class: "orange", d: `${line}L${end} 1H0z` }),
      makeSvg("path", { class: "blue", d: `${line}L${end} 0H0z` }),
      makeSvg("path", { class: "even", d: "M0 .5H1" }),
      makeSvg("path", { d: line }),
      mistakes,
    ),
  );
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
  return chart(makeSvg("path", { d: pathThrough(points) }), dots(points, "dots"));
}

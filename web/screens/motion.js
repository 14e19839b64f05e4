// Motion that explains: a found mine goes to its pip, a bomb bursts, and a win is celebrated.

import { html, render } from "lit-html";
import { THROW_MS } from "../board/board.js";
import { state } from "../state/state.js";
import { icon, SIDE_SYMBOLS } from "./parts.js";

const FLIGHT_MS = 480;
const CONFETTI = 28;
const CLODS = 22;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {import("../engine/protocol.js").Happening} happening */
export function animate({ type, square, side, found }) {
  if (type === "bomb" && state.settings.vibrate) navigator.vibrate?.([0, THROW_MS, 120, 40, 60]);
  if (reduced.matches || document.hidden || state.place) return;
  // After the frame that shows the move, when measuring costs nothing.
  const next = (/** @type {() => void} */ run) => requestAnimationFrame(() => setTimeout(run));
  if (type === "mine" && square !== null) next(() => fly(square, side));
  if (type === "bomb" && square !== null) next(() => hurl(square, side, found));
  if (type === "won" || type === "best") next(() => celebrate(state.blasted ? 2 * THROW_MS : 0));
}

/** @param {string} selector */
const centreOf = (selector) => centre(document.querySelector(selector));

/** @param {Element | null} [element] */
function centre(element) {
  const box = element?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Something that crosses the page and is gone.
 * @param {number} side whose colour it has
 * @param {Keyframe[]} path
 * @param {KeyframeAnimationOptions} timing
 */
function launch(side, path, timing) {
  const element = document.body.appendChild(document.createElement("i"));
  element.className = "flying";
  element.dataset.side = `${side}`;
  const flight = element.animate(path, { ...timing, fill: "both" });
  flight.onfinish = flight.oncancel = () => element.remove();
  return element;
}

/** @param {number} square */
function cellOf(square) {
  const { cols } = state.screen.board;
  return document.querySelector(
    `[data-x="${square % cols}"][data-y="${Math.floor(square / cols)}"]`,
  );
}

/**
 * The bomb arcs from its seat, bursts, shakes the field, and sends its mines up one by one.
 * @param {number} square
 * @param {number} side
 * @param {number[]} found
 */
function hurl(square, side, found) {
  const [from, to] = [centreOf(`#side-${side}`), centre(cellOf(square))];
  if (!from || !to) return;
  const reach = 3 * (cellOf(square)?.clientWidth ?? 0);
  /** @type {(x: number, y: number, scale: number, turn?: number) => string} */
  const at = (x, y, scale, turn = 0) =>
    `translate(${x}px, ${y}px) scale(${scale}) rotate(${turn}deg)`;
  const arc = [
    { transform: at(from.x, from.y, 1), easing: "ease-out" },
    { transform: at((from.x + to.x) / 2, from.y, 4, 200), easing: "ease-in" },
    { transform: at(to.x, to.y, 1.4, 400) },
  ];
  const bomb = launch(side, arc, { duration: THROW_MS });
  bomb.classList.add("bomb");
  render(html`${icon("bomb")}`, bomb);

  // The score would give the haul away before the bomb has landed.
  for (const spoiler of document.querySelectorAll(`#side-${side} .score b, #message`))
    spoiler.animate({ opacity: [0, 0, 1], offset: [0, 0.8, 1] }, 1.5 * THROW_MS);

  const burst = { delay: THROW_MS, easing: "ease-out" };
  /** @type {(look: string, path: Keyframe[], duration: number) => void} */
  const scatter = (look, path, duration) =>
    launch(side, [{ opacity: 0 }, { ...path[0], opacity: 1, offset: 0.001 }, ...path.slice(1)], {
      ...burst,
      duration,
    }).classList.add(look);
  const size = (2 * reach) / bomb.clientWidth;
  const swell = (/** @type {number} */ scale) => [
    { transform: at(to.x, to.y, 1) },
    { opacity: 0.9, offset: 0.6 },
    { transform: at(to.x, to.y, scale), opacity: 0 },
  ];
  scatter("fireball", swell(1.2 * size), 620);
  scatter("shockwave", swell(2.4 * size), 520);
  for (let clod = 0; clod < CLODS; clod++) {
    const [angle, far] = [(2 * Math.PI * clod) / CLODS, reach * (1 + Math.random())];
    const [x, y] = [to.x + far * Math.cos(angle), to.y + far * Math.sin(angle)];
    const path = [
      { transform: at(to.x, to.y, 1.6) },
      { opacity: 1, offset: 0.7 },
      { transform: at(x, y, 0.7, 540 * Math.random()), opacity: 0 },
    ];
    scatter("clod", path, 600 + 400 * Math.random());
  }
  const jolts = [0, -7, 6, -4, 3, -1, 0].map((px) => ({ translate: `${px}px ${-px / 2}px` }));
  document.getElementById("frame")?.animate(jolts, { ...burst, duration: 420 });
  found.forEach((mine, n) => void setTimeout(() => fly(mine, side), 2 * THROW_MS + n * 90));
}

/**
 * @param {number} square
 * @param {number} side
 */
function fly(square, side) {
  const from = centre(cellOf(square));
  const pips = document.querySelectorAll(`#tug [data-side="${side}"]`);
  const to = centre(pips[side ? 0 : pips.length - 1]);
  if (!from || !to) return;
  const path = [
    { transform: `translate(${from.x}px, ${from.y}px) scale(1.5)` },
    { transform: `translate(${to.x}px, ${to.y}px) scale(0.7)`, opacity: 0.6 },
  ];
  const timing = { duration: FLIGHT_MS, easing: "ease-in" };
  render(html`${icon(SIDE_SYMBOLS[side])}`, launch(side, path, timing));
}

/** @param {number} delay */
function celebrate(delay) {
  const from = centreOf("#message");
  for (let piece = 0; from && piece < CONFETTI; piece++) {
    const [across, fall, spin] = [Math.random() - 0.5, Math.random(), Math.random() * 900];
    /** @type {(share: number, y: number) => string} */
    const at = (share, y) =>
      `translate(${from.x + across * 420 * share}px, ${from.y + y}px) rotate(${spin * share}deg)`;
    const path = [
      { transform: at(0, 0), opacity: 0, easing: "ease-out" },
      { transform: at(0.6, -50 * fall), offset: 0.25, opacity: 1, easing: "ease-in" },
      { transform: at(1, 160 + 200 * fall), opacity: 0 },
    ];
    launch(piece % 2, path, { delay, duration: 1100 + 600 * fall }).classList.add("confetti");
  }
}

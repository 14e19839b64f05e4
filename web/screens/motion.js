// Motion that explains: a found mine goes to its pip, and a win is celebrated.

import { html, render } from "lit-html";
import { state } from "../state/state.js";
import { icon, SIDE_SYMBOLS } from "./parts.js";

const FLIGHT_MS = 480;
const CONFETTI = 28;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {import("../engine/protocol.js").Happening} happening */
export function animate({ type, square, side }) {
  if (reduced.matches || document.hidden || state.place) return;
  // After the frame that shows the move, when measuring costs nothing.
  const next = (/** @type {() => void} */ run) => requestAnimationFrame(() => setTimeout(run));
  if (type === "mine" && square !== null) next(() => fly(square, side));
  if (type === "won" || type === "best") next(celebrate);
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

/**
 * @param {number} square
 * @param {number} side
 */
function fly(square, side) {
  const { cols } = state.screen.board;
  const from = centreOf(`[data-x="${square % cols}"][data-y="${Math.floor(square / cols)}"]`);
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

function celebrate() {
  const from = centreOf("#message");
  for (let piece = 0; from && piece < CONFETTI; piece++) {
    const [across, fall, spin] = [Math.random() - 0.5, Math.random(), Math.random() * 900];
    /** @type {(share: number, y: number) => string} */
    const at = (share, y) =>
      `translate(${from.x + across * 420 * share}px, ${from.y + y}px) rotate(${spin * share}deg)`;
    const path = [
      { transform: at(0, 0), easing: "ease-out" },
      { transform: at(0.6, -50 * fall), offset: 0.25, opacity: 1, easing: "ease-in" },
      { transform: at(1, 160 + 200 * fall), opacity: 0 },
    ];
    launch(piece % 2, path, { duration: 1100 + 600 * fall }).classList.add("confetti");
  }
}

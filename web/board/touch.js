// Fingers and pens: a tap, a long press, or nothing.

import { watchFlings } from "./fling.js";

const SLIDE_PX = 10;
/** A finger that has gone this far, and goes on, is panning slowly rather than pressing. */
const CREEP_PX = 3;
const CREEP_MS = 200;

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {number} square
 * @property {number} timer
 * @property {number} reach the furthest that the finger has been from where it landed
 * @property {number} creptAt when that last grew
 * @property {boolean} [overdue] whether it would have flagged by now, had it been still
 */

/**
 * In an embed the page may move under a still finger, or along with a moving one.
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
const distance = (from, to) =>
  Math.max(
    Math.hypot(to.screenX - from.screenX, to.screenY - from.screenY),
    Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY),
  );

/**
 * @param {import("./board.js").Board} board
 * @param {import("./controls.js").Controls} controls
 * @returns {() => void} forgets the press in progress
 */
export function listenToTouch(board, controls) {
  /** @type {Press | null} */
  let press = null;
  const moving = watchFlings(board.element, cancel);

  function cancel() {
    if (!press) return;
    clearTimeout(press.timer);
    press = null;
    controls.press(null);
  }

  function hold() {
    // On a number the press stays a tap, which chords on release and can still become a pan.
    if (!press || !controls.flaggable(press.square)) return;
    const { down, square, reach, creptAt } = press;
    const wait = reach > CREEP_PX ? creptAt + CREEP_MS - performance.now() : 0;
    if (wait > 0) {
      press.overdue = true;
      press.timer = window.setTimeout(hold, wait);
      return;
    }
    cancel();
    if (controls.aimed(down)) controls.act("flag", square);
  }

  // On the window, because a pinch's second finger may land outside the field.
  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    cancel();
    const square = board.squareOf(event.target);
    if (square === null) return;
    event.preventDefault(); // or the browser would follow with mouse events
    if (!event.isPrimary || moving(event.timeStamp) || !controls.listening()) return;
    const timer = window.setTimeout(hold, controls.longPress());
    press = { down: event, square, timer, reach: 0, creptAt: 0 };
    controls.press(square);
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    const reach = distance(press.down, event);
    if (reach > SLIDE_PX) cancel();
    else if (reach > press.reach + 0.5) Object.assign(press, { reach, creptAt: performance.now() });
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    const { down, square, overdue } = press;
    cancel();
    if (overdue || distance(down, event) > SLIDE_PX) return;
    if (controls.aimed(event)) controls.act("tap", square);
  });

  addEventListener("pointercancel", cancel);
  document.addEventListener("visibilitychange", cancel);
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());
  return cancel;
}

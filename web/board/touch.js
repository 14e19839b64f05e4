// Fingers and pens. Each makes its own tap or long press, unless one of them moves.

import { distance, Fingers, SLIDE_PX } from "./fingers.js";
import { watchFlings } from "./fling.js";

/** A finger that has gone this far, and goes on, is panning slowly rather than pressing. */
const CREEP_PX = 3;
const CREEP_MS = 200;
/** A tap waits this long for a finger that landed just before it, so that the two keep their order. */
const IN_TURN_MS = 150;
const LOOK_AGAIN_MS = 30;

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {number} square
 * @property {number} landedAt
 * @property {number} timer
 * @property {number} reach the furthest that the finger has been from where it landed
 * @property {number} creptAt when that last grew
 * @property {boolean} [overdue] whether it has been down too long to be a tap
 * @property {PointerEvent} [up] once it has lifted, and waits its turn
 */

/**
 * @param {import("./board.js").Board} board
 * @param {import("./controls.js").Controls} controls
 * @returns {() => void} forgets the presses in progress
 */
export function listenToTouch(board, controls) {
  /** In the order of their landing. @type {Press[]} */
  let presses = [];
  const fingers = new Fingers();
  const moving = watchFlings(board.element, cancel);
  /** @param {PointerEvent} event */
  const pressOf = ({ pointerId }) =>
    presses.find(({ down, up }) => down.pointerId === pointerId && !up);

  /** @param {Press} press */
  function drop(press) {
    clearTimeout(press.timer);
    presses = presses.filter((each) => each !== press);
    controls.press(presses.at(-1)?.square ?? null);
  }

  /** Those that have lifted were taps, whatever the others do next. */
  function cancel() {
    for (const press of presses) if (!press.up) drop(press);
  }

  /** @param {Press} press */
  function hold(press) {
    const { down, square, reach, creptAt, landedAt } = press;
    const [now, long] = [performance.now(), controls.longPress()];
    // Two fingers that came together and stay are about to pinch. One that lifts soon was a tap.
    const partners = fingers.othersSince(down).filter((at) => at > landedAt - long);
    if (partners.some((at) => now - at >= long)) return drop(press);
    // On a number the press stays a tap, which chords on release and can still become a pan.
    if (!controls.flaggable(square) && !partners.length) return;
    if (partners.length || (reach > CREEP_PX && now < creptAt + CREEP_MS)) {
      press.overdue = true;
      press.timer = window.setTimeout(hold, LOOK_AGAIN_MS, press);
      return;
    }
    drop(press);
    if (controls.aimed(down)) controls.act("flag", square);
  }

  function tapInTurn() {
    for (const press of presses) {
      const wait = press.landedAt + IN_TURN_MS - performance.now();
      if (!press.up && wait > 0) return void setTimeout(tapInTurn, wait);
      if (!press.up) continue;
      drop(press);
      if (controls.aimed(press.up)) controls.act("tap", press.square);
    }
  }

  // On the window, because a pinch's second finger may land outside the field.
  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    const [landedAt, square] = [performance.now(), board.squareOf(event.target)];
    // A finger that has lain long on a number while another works is resting.
    for (const press of presses) press.overdue ||= landedAt - press.landedAt > controls.longPress();
    const alone = fingers.land(event);
    if (square === null) return;
    event.preventDefault(); // or the browser would follow with mouse events
    if (!alone || moving(event.timeStamp) || !controls.listening()) return;
    const press = { down: event, square, landedAt, timer: 0, reach: 0, creptAt: 0 };
    press.timer = window.setTimeout(hold, controls.longPress(), press);
    presses.push(press);
    controls.press(square);
  });

  addEventListener("pointermove", (event) => {
    if (fingers.move(event)) return cancel();
    const press = pressOf(event);
    const reach = press ? distance(press.down, event) : 0;
    if (press && reach > press.reach + 0.5)
      Object.assign(press, { reach, creptAt: performance.now() });
  });

  addEventListener("pointerup", (event) => {
    fingers.lift(event);
    const press = pressOf(event);
    if (!press) return;
    clearTimeout(press.timer);
    if (press.overdue || distance(press.down, event) > SLIDE_PX) drop(press);
    else press.up = event;
    tapInTurn();
  });

  addEventListener("pointercancel", (event) => {
    fingers.lift(event);
    cancel();
  });
  document.addEventListener("visibilitychange", cancel);
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());
  return () => presses.forEach(drop);
}

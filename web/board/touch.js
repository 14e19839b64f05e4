// Fingers and pens: a tap, a long press, or nothing.

const SLIDE_PX = 10;

/**
 * @param {import("./board.js").Board} board
 * @param {import("./controls.js").Controls} controls
 * @returns {() => void} forgets the press in progress
 */
export function listenToTouch(board, controls) {
  /** @type {{ id: number, square: number, x: number, y: number, timer: number } | null} */
  let press = null;

  function cancel() {
    if (!press) return;
    clearTimeout(press.timer);
    press = null;
    controls.press(null);
  }

  /** @param {PointerEvent} event */
  const slid = ({ screenX, screenY }) =>
    !!press && Math.hypot(screenX - press.x, screenY - press.y) > SLIDE_PX;

  // On the window, because a pinch's second finger may land outside the field.
  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    cancel();
    const square = board.squareOf(event.target);
    if (square === null) return;
    event.preventDefault(); // or the browser would follow with mouse events
    if (!event.isPrimary || !controls.listening()) return;
    const hold = () => {
      cancel();
      if (!controls.zoomed(square)) controls.act("flag", square);
    };
    const delay = controls.longPress();
    const timer = delay === null ? 0 : window.setTimeout(hold, delay);
    press = { id: event.pointerId, square, x: event.screenX, y: event.screenY, timer };
    controls.press(square);
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId === press?.id && slid(event)) cancel();
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    const [{ square }, steady] = [press, !slid(event)];
    cancel();
    if (steady && !controls.zoomed(square)) controls.act("tap", square);
  });

  addEventListener("pointercancel", cancel);
  document.addEventListener("visibilitychange", cancel);
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());
  return cancel;
}

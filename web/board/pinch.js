// Two fingers, a trackpad's pinch, or the wheel with Ctrl size the field rather than the page.

import { SLIDE_PX } from "./fingers.js";
import { clamp } from "./sizes.js";

/** @import { Point } from "./frame.js" */

/** A trackpad reports a pinch as this many pixels of wheel for each factor of e. */
const WHEEL_PX = 100;
/** A mouse wheel's notch counts for no more. */
const NOTCH_PX = 18;

/** @param {TouchList} touches */
function between(touches) {
  const [one, other] = [touches[0], touches[1]];
  return {
    clientX: (one.clientX + other.clientX) / 2,
    clientY: (one.clientY + other.clientY) / 2,
    apart: Math.max(Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY), 1),
  };
}

/** @param {import("./frame.js").Frame} frame */
export function listenToPinch(frame) {
  const { stage } = frame;
  /** @type {{ spot: import("./frame.js").Spot, apart: number, from: Point | null } | null} `from` until the fingers move */
  let pinch = null;
  /** Squares are whole pixels, so small steps add up here. */
  let exact = 0;

  /** @type {(factor: number, spot: import("./frame.js").Spot, point: Point) => void} */
  function scale(factor, spot, point) {
    if (Math.round(exact) !== frame.size) exact = frame.size;
    exact = frame.zoomTo(exact * factor, spot, point);
  }

  // On a page that is itself magnified the field may fill the screen, and a pinch is the way out.
  const magnified = () => (visualViewport?.scale ?? 1) > 1.01;
  visualViewport?.addEventListener("resize", () =>
    stage.classList.toggle("magnified", magnified()),
  );

  /** @param {TouchEvent} event */
  function regrip({ touches }) {
    const onStage = Array.from(touches).some(({ target }) =>
      stage.contains(/** @type {Node} */ (target)),
    );
    const point = touches.length > 1 && onStage && !magnified() && between(touches);
    pinch = point ? { spot: frame.spotAt(point), apart: point.apart, from: point } : null;
  }
  // On the window, because one of the fingers may land outside the field.
  addEventListener("touchstart", regrip);
  addEventListener("touchend", regrip);
  addEventListener("touchcancel", regrip);
  addEventListener("touchmove", ({ touches }) => {
    if (!pinch || touches.length < 2) return;
    const point = between(touches);
    const { from, apart } = pinch;
    const shift = from && Math.hypot(point.clientX - from.clientX, point.clientY - from.clientY);
    if (shift !== null && Math.max(shift, Math.abs(point.apart - apart)) <= SLIDE_PX) return;
    pinch.from = null;
    scale(point.apart / pinch.apart, pinch.spot, point);
    pinch.apart = point.apart;
  });
  stage.addEventListener(
    "touchmove",
    (event) => {
      if (pinch && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  stage.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey || magnified()) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : NOTCH_PX);
      scale(Math.exp(-clamp(pixels, -NOTCH_PX, NOTCH_PX) / WHEEL_PX), frame.spotAt(event), event);
    },
    { passive: false },
  );
}

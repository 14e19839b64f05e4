// A press on a square too small to aim at zooms in, and the rest of a double tap does nothing.

const SMALLEST_FOR_MOUSE = 14;
const SMALLEST_FOR_FINGER = 18;
/** From one release to the next. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 60;

/**
 * @param {import("./frame.js").Frame} frame
 * @returns {(event: MouseEvent) => boolean} whether a press may make a move
 */
export function judgeAim(frame) {
  /** @type {MouseEvent | null} */
  let zoomed = null;
  return (event) => {
    const again =
      zoomed &&
      event.timeStamp - zoomed.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - zoomed.clientX, event.clientY - zoomed.clientY) < DOUBLE_TAP_PX;
    if (again) return false;
    const finger = event instanceof PointerEvent && event.pointerType === "touch";
    if (!frame.zoomIfBelow(finger ? SMALLEST_FOR_FINGER : SMALLEST_FOR_MOUSE, event)) return true;
    zoomed = event;
    return false;
  };
}

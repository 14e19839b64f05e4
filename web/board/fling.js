// Tells when the field is still moving from a pan or a pinch, so that a touch only stops it.

/** A finger that is on its way to stop a fling lands this long after the fling ended by itself. */
const SETTLING_MS = 250;

/**
 * @param {HTMLElement} field
 * @param {() => void} onMoving called whenever it is found to be moving
 * @returns {(time: number) => boolean} whether it was moving at an event's time
 */
export function watchFlings(field, onMoving) {
  let dragging = false;
  let [liftedAt, movedAt] = [-Infinity, -Infinity];

  addEventListener("pointercancel", ({ pointerType }) => {
    dragging ||= pointerType !== "mouse";
  });
  addEventListener("touchmove", ({ touches }) => {
    dragging ||= touches.length > 1;
  });
  /** @param {TouchEvent} event */
  function lift({ touches }) {
    if (touches.length || !dragging) return;
    dragging = false;
    liftedAt = performance.now();
  }
  addEventListener("touchend", lift);
  addEventListener("touchcancel", lift);
  // Not every pen sends touch events.
  addEventListener("pointerdown", ({ isPrimary }) => {
    if (isPrimary) dragging = false;
  });

  addEventListener(
    "scroll",
    ({ target, timeStamp }) => {
      // Scrolling that no finger began, as to a hint, must not cost a tap.
      const flung = dragging || timeStamp - Math.max(liftedAt, movedAt) < SETTLING_MS;
      if (!flung || !(target instanceof Node && target.contains(field))) return;
      movedAt = timeStamp;
      onMoving();
    },
    true,
  );

  // A touch that stops a fling cannot be cancelled. Of a host page's fling, that is the only sign.
  field.addEventListener(
    "touchstart",
    ({ cancelable, isTrusted }) => {
      if (isTrusted && !cancelable) onMoving();
    },
    { passive: false },
  );

  return (time) => time - movedAt < SETTLING_MS;
}

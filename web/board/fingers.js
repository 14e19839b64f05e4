// Every finger on the glass, and whether they have begun to move together.

export const SLIDE_PX = 10;
/** Two fingers that each move less than a slide can still pinch by this much. */
const SPREAD_PX = 12;
/** A finger that lands this soon after another has moved is joining its pan or pinch. */
const JOINING_MS = 250;

/** @typedef {{ landedAt: number, from: PointerEvent, at: PointerEvent, slidAt: number }} Finger */

/**
 * In an embed the page may move under a still finger, or along with a moving one.
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
export const distance = (from, to) =>
  Math.max(
    Math.hypot(to.screenX - from.screenX, to.screenY - from.screenY),
    Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY),
  );

export class Fingers {
  /** @type {Map<number, Finger>} */
  #down = new Map();

  /**
   * Movement is measured afresh from here, so that a resting thumb's drift does not add up.
   * @param {PointerEvent} event
   * @returns {boolean} whether the others are at rest
   */
  land(event) {
    if (event.isPrimary) this.#down.clear(); // a lift may have been missed
    const others = [...this.#down.values()];
    for (const finger of others) finger.from = finger.at;
    const finger = { landedAt: performance.now(), from: event, at: event, slidAt: -Infinity };
    this.#down.set(event.pointerId, finger);
    return others.every(({ slidAt }) => event.timeStamp - slidAt > JOINING_MS);
  }

  /** @param {PointerEvent} event @returns {boolean} whether that makes it a pan or a pinch */
  move(event) {
    const finger = this.#down.get(event.pointerId);
    if (!finger) return false;
    finger.at = event;
    const spread = (/** @type {Finger} */ { from, at }) =>
      Math.abs(distance(at, event) - distance(from, finger.from));
    const slid =
      distance(finger.from, event) > SLIDE_PX ||
      [...this.#down.values()].some((other) => spread(other) > SPREAD_PX);
    if (slid) Object.assign(finger, { from: event, slidAt: event.timeStamp });
    return slid;
  }

  /** @param {PointerEvent} event */
  lift({ pointerId }) {
    this.#down.delete(pointerId);
  }

  /** When each of the other fingers landed. @param {PointerEvent} event */
  othersSince({ pointerId }) {
    return [...this.#down].flatMap(([id, { landedAt }]) => (id === pointerId ? [] : landedAt));
  }
}

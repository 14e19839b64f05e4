// The second tap of a double tap must not fall on whatever the first has uncovered.

/** From the first tap's release to the second's press. */
const DOUBLE_TAP_MS = 400;
const [DOUBLE_TAP_PX, DOUBLE_CLICK_PX] = [32, 6];
const PRESSABLE = "button, a, label, input, select, textarea, summary, [role=grid], dialog";

/** @typedef {{ element: Element | null, meaning: string | null }} Thing */

/** A view may give a button a new job, so the element alone does not tell. @param {unknown} target @returns {Thing} */
function thingAt(target) {
  const element = target instanceof Element ? target.closest(PRESSABLE) : null;
  if (!(element instanceof HTMLButtonElement))
    return { element, meaning: element?.getAttribute("data-shows") ?? null };
  const label = element.getAttribute("aria-label") ?? element.textContent;
  return { element, meaning: element.dataset.action ?? label };
}

/** @type {(one: Thing, other: Thing) => boolean} */
const same = (one, other) => one.element === other.element && one.meaning === other.meaning;

/** Call it before anything else listens to the pointer. */
export function guardDoubleTaps() {
  /** The last press that was let through. */
  let first = { thing: thingAt(null), x: 0, y: 0 };
  let [releasedAt, isSecond, unmeant] = [-Infinity, false, false];

  /** @param {PointerEvent} event */
  function judge({ target, clientX: x, clientY: y, timeStamp, pointerType }) {
    const thing = thingAt(target);
    isSecond =
      timeStamp - releasedAt < DOUBLE_TAP_MS &&
      Math.hypot(x - first.x, y - first.y) <
        (pointerType === "mouse" ? DOUBLE_CLICK_PX : DOUBLE_TAP_PX);
    // A neighbour that was there all along is fair to press.
    unmeant =
      isSecond &&
      !same(thing, first.thing) &&
      !same(thingAt(document.elementFromPoint(first.x, first.y)), first.thing);
    if (!unmeant) first = { thing, x, y };
  }

  /** @param {Event} event */
  function filter(event) {
    if (!(event instanceof MouseEvent)) return;
    if (event.type === "pointerdown") judge(/** @type {PointerEvent} */ (event));
    if (event.type === "pointerup") releasedAt = event.timeStamp;
    if (event.type === "click") {
      if (!event.detail) return; // by a key, or by assistive software
      const now = thingAt(event.target);
      // A finger's click goes to whatever is under it by then, and not to what it pressed.
      const isStandIn = isSecond && now.element instanceof HTMLButtonElement;
      unmeant ||= (isStandIn || now.element === first.thing.element) && !same(now, first.thing);
    }
    if (!unmeant || event.type === "pointerup") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  for (const type of ["pointerdown", "pointerup", "mousedown", "mouseup", "click"]) {
    addEventListener(type, filter, true);
  }
}

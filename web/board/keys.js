// The keyboard. Letters work only while the focus or the pointer is on the game.

import { keyOf, keysInForce } from "./bindings.js";
import { clamp } from "./sizes.js";

/** @import { Controls, Gesture } from "./controls.js" */

/** The actions that are done to a square. */
const GESTURES = ["tap", "dig", "flag", "chord"];

/** @type {Record<string, string>} the keys that cannot be rebound */
const FIXED = { enter: "tap", " ": "tap", f2: "new" };

/** @type {Record<string, number[]>} across and down the screen */
const STEPS = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
  home: [-Infinity, 0],
  end: [Infinity, 0],
  pageup: [0, -Infinity],
  pagedown: [0, Infinity],
};

/**
 * @param {import("./board.js").Board} board
 * @param {Controls} controls
 */
export function listenToKeys(board, controls) {
  const { element } = board;
  /** Whether the mouse has moved since the focus last did. */
  let pointing = false;

  function underPointer() {
    if (!pointing || !controls.keysFollowPointer()) return null;
    return board.squareOf(element.querySelector('[role="gridcell"]:hover'));
  }

  element.addEventListener("pointermove", ({ pointerType }) => {
    pointing = pointerType === "mouse";
  });
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && !target.matches(":hover")) pointing = false;
  });

  addEventListener(
    "keydown",
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
      const key = keyOf(event);
      const keys = keysInForce(controls.rebound());
      const action = FIXED[key] ?? Object.keys(keys).find((name) => keys[name] === key);
      const pointed = key in STEPS ? null : underPointer();
      const onField = pointed !== null || element.contains(document.activeElement);
      const nearField = document.activeElement?.closest("[data-keys]");
      const needsSquare = key in STEPS || GESTURES.includes(action);
      const known = needsSquare ? onField : action && (onField || nearField);
      if (!known) return;
      event.preventDefault();
      element.classList.toggle("keyed", pointed === null);
      if (pointed !== null) board.focus(pointed, true);
      if (key in STEPS) {
        const [x, y] = board.placeOf(board.cursor).map((at, axis) => at + STEPS[key][axis]);
        pointing = false;
        board.focus(board.squareAt(clamp(x, 0, board.across - 1), clamp(y, 0, board.down - 1)));
      } else if (event.repeat) {
        // A held key would flip a flag, or deal, many times over.
      } else if (needsSquare) {
        controls.act(/** @type {Gesture} */ (action), board.cursor);
      } else {
        controls.command(action);
      }
    },
    true,
  );
  addEventListener("keyup", ({ key }) => {
    if (key === "Tab") element.classList.add("keyed");
  });
}

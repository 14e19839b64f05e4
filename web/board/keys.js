// The keyboard. Letters work only while the focus or the pointer is on the game.

/** @import { Controls, Gesture } from "./controls.js" */

/** @type {Record<string, Gesture>} */
const GESTURES = { enter: "tap", " ": "tap", d: "dig", f: "flag", c: "chord" };

/** @type {Record<string, string>} the action that each key calls */
const COMMANDS = {
  n: "new",
  f2: "new",
  t: "tool",
  z: "enlarge",
  x: "fit",
  p: "pause",
  h: "hint",
  r: "review",
  "?": "help",
};

/** @type {Record<string, number[]>} */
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
 * @param {number} value
 * @param {number} count
 */
const within = (value, count) => Math.min(Math.max(value, 0), count - 1);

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
      const key = event.key.toLowerCase();
      const pointed = key in STEPS ? null : underPointer();
      const onField = pointed !== null || element.contains(document.activeElement);
      const nearField = document.activeElement?.closest("[data-keys]");
      const known =
        key in COMMANDS ? onField || nearField : onField && (key in STEPS || key in GESTURES);
      if (!known) return;
      event.preventDefault();
      element.classList.toggle("keyed", pointed === null);
      if (pointed !== null) board.focus(pointed, true);
      if (key in STEPS) {
        const x = within((board.cursor % board.cols) + STEPS[key][0], board.cols);
        const y = within(Math.floor(board.cursor / board.cols) + STEPS[key][1], board.rows);
        pointing = false;
        board.focus(y * board.cols + x);
      } else if (event.repeat) {
        // A held key would flip a flag, or deal, many times over.
      } else if (key in GESTURES) {
        controls.act(GESTURES[key], board.cursor);
      } else {
        controls.command(COMMANDS[key]);
      }
    },
    true,
  );
  addEventListener("keyup", ({ key }) => {
    if (key === "Tab") element.classList.add("keyed");
  });
}

// The keyboard. Letters work only while the focus or the pointer is on the game.

import { byId } from "./dom.js";
import { settings } from "./settings.js";

/** @type {Record<string, Action>} */
const ACTIONS = { enter: "tap", " ": "tap", d: "dig", f: "flag", c: "chord" };

/** @type {Record<string, string>} the button that each key presses */
const BUTTONS = {
  n: "restart",
  f2: "restart",
  t: "tool",
  z: "enlarge",
  x: "fit",
  p: "pause",
  h: "hint",
  r: "open-review",
  "?": "open-help",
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
    if (!pointing || !settings.pointerKeys || document.querySelector("dialog[open]")) return null;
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
      const inside = (/** @type {Element} */ part) => part.contains(document.activeElement);
      const onField = pointed !== null || inside(element);
      const nearField = inside(byId("stage")) || inside(byId("dock"));
      const known =
        key in BUTTONS ? onField || nearField : onField && (key in STEPS || key in ACTIONS);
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
      } else if (key in ACTIONS) {
        controls.act(ACTIONS[key], board.cursor);
      } else if (byId(BUTTONS[key]).offsetParent) {
        byId(BUTTONS[key]).click();
      }
    },
    true,
  );
  addEventListener("keyup", ({ key }) => {
    if (key === "Tab") element.classList.add("keyed");
  });
}

// The keyboard. Letters work only while the field has the focus.

import { byId } from "./dom.js";

/** @type {Record<string, Action>} */
const ACTIONS = { enter: "tap", " ": "tap", d: "dig", f: "flag", c: "chord" };

/** @type {Record<string, string>} the button that each key presses */
const BUTTONS = { n: "restart", f2: "restart", t: "tool", z: "enlarge", "?": "open-help" };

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
  board.element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (!(key in STEPS || key in ACTIONS || key in BUTTONS)) return;
    event.preventDefault();
    board.element.classList.add("keyed");
    if (key in STEPS) {
      const x = within((board.cursor % board.cols) + STEPS[key][0], board.cols);
      const y = within(Math.floor(board.cursor / board.cols) + STEPS[key][1], board.rows);
      board.focus(y * board.cols + x);
    } else if (event.repeat) {
      // A held key would flip a flag, or deal, many times over.
    } else if (key in ACTIONS) {
      controls.act(ACTIONS[key], board.cursor);
    } else if (byId(BUTTONS[key]).offsetParent) {
      byId(BUTTONS[key]).click();
    }
  });
  addEventListener("keyup", ({ key }) => {
    if (key === "Tab") board.element.classList.add("keyed");
  });
}

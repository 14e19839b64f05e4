// How one square looks and sounds.

import { icon } from "./dom.js";

/** By the engine's letter: `data-state`, `data-mark`, drawing and spoken label. */
const LOOKS = /** @type {Record<string, string[]>} */ ({
  ".": ["closed", "", "", "closed"],
  F: ["flag", "", "flag", "flag"],
  W: ["flag", "wrong", "wrong", "wrong flag"],
  A: ["found", "orange", "mine", "Orange’s mine"],
  B: ["found", "blue", "gem", "Blue’s mine"],
  M: ["mine", "", "mine", "mine"],
  X: ["mine", "hit", "blast", "exploded mine"],
  0: ["open", "", "", "blank"],
});

/** @param {string} letter */
const lookOf = (letter) => LOOKS[letter] ?? ["open", letter, "", letter];

/** @param {string} letter */
export const spoken = (letter) => lookOf(letter)[3];

/**
 * @param {HTMLElement} cell
 * @param {string} letter
 */
export function paint(cell, letter) {
  const [state, mark, drawing] = lookOf(letter);
  cell.dataset.state = state;
  if (mark) cell.dataset.mark = mark;
  else delete cell.dataset.mark;
  if (drawing) cell.replaceChildren(icon(drawing));
  else cell.textContent = mark;
}

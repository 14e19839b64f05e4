// How one square looks.

const SVG = "http://www.w3.org/2000/svg";

/** By the engine's letter: `data-state`, `data-mark` and drawing. */
const LOOKS = /** @type {Record<string, string[]>} */ ({
  ".": ["closed", "", ""],
  "?": ["closed", "?", ""],
  F: ["flag", "", "flag"],
  W: ["flag", "wrong", "wrong"],
  A: ["found", "orange", "mine"],
  B: ["found", "blue", "mine-round"],
  M: ["mine", "", "mine"],
  X: ["mine", "hit", "blast"],
  0: ["open", "", ""],
});

/** @param {string} letter */
export const isTurf = (letter) => ".?FW".includes(letter);

/** @param {string} name a symbol drawn in index.html */
function drawing(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(use).setAttribute("href", `#i-${name}`);
  return svg;
}

/**
 * @param {HTMLElement} cell
 * @param {string} letter
 */
export function paint(cell, letter) {
  const [state, mark, symbol] = LOOKS[letter] ?? ["open", letter, ""];
  cell.dataset.state = state;
  if (mark) cell.dataset.mark = mark;
  else delete cell.dataset.mark;
  if (symbol) cell.replaceChildren(drawing(symbol));
  else cell.textContent = mark;
}

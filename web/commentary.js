// Says each move aloud, for those who cannot see the field.

import { spoken } from "./squares.js";
import { counted, headline, isSolo, nameInline, place } from "./words.js";

/**
 * @param {GameScreen} before
 * @param {GameScreen} after the same game, a move later
 */
export function describeMove(before, after) {
  const { choice, cells, cols, last, scores } = after;
  const changed = [];
  for (let square = 0; square < cells.length; square++) {
    if (cells[square] !== before.cells[square]) changed.push(square);
  }
  if (!changed.length) return "Nothing opened.";
  if (after.stage !== "over" && ".F".includes(cells[changed[0]])) {
    const done = cells[changed[0]] === "F" ? "Flag placed" : "Flag removed";
    return `${done} at ${place(changed[0], cols)}. ${counted(after.left, "mine")} left.`;
  }

  const [who, square] = [nameInline(choice, before.turn), last ?? changed[0]];
  const opened = changed.filter((each) => /\d/.test(cells[each])).length;
  const parts = "AB".includes(cells[square])
    ? [`${who} found a mine at ${place(square, cols)}`, `${scores[0]} to ${scores[1]}`]
    : [`${who} opened ${place(square, cols)}: ${spoken(cells[square])}`];
  if (opened > 1 || (opened && !changed.includes(square))) {
    parts.push(`${counted(opened, "square")} opened`);
  }
  if (after.stage !== "over" && !isSolo(choice) && after.turn !== before.turn) {
    parts.push(headline(after));
  }
  return `${parts.join(". ")}.`;
}

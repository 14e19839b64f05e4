// How games are put into words.

import { settings } from "./settings.js";

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} message from the engine, which writes clauses */
export const sentence = (message) => `${capitalised(message)}.`;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} ms */
export const seconds = (ms) => `${(Math.floor(ms / 10) / 100).toFixed(2)} s`;

/** @param {Choice} choice */
export const isSolo = ({ game, players }) => game === "classic" && players === 1;

/**
 * @param {Choice} choice
 * @param {number} side
 */
export function nameOf({ game, players }, side) {
  if (players === 1) return side ? "Computer" : "You";
  const fallback = game === "duel" ? ["Orange", "Blue"] : ["P1", "P2"];
  return settings.names[side]?.trim() || fallback[side];
}

/**
 * A name inside a sentence, isolated so that a right-to-left one cannot reorder the rest.
 * @param {Choice} choice
 * @param {number} side
 */
export function nameInline(choice, side) {
  const name = nameOf(choice, side);
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** @param {GameScreen} screen */
export function headline({ choice, stage, turn, winner, known }) {
  if (isSolo(choice)) {
    if (stage === "over") return winner === 0 ? "Field cleared!" : "You hit a mine";
    if (known && stage === "fresh") return "Practice: no best time";
    return stage === "fresh" ? "Dig a square to start" : "Open every safe square";
  }
  if (stage !== "over") {
    return choice.players === 1 && !turn ? "Your turn" : `${nameInline(choice, turn)}’s turn`;
  }
  if (winner === null) return "A draw";
  return choice.players === 1 && !winner ? "You win!" : `${nameInline(choice, winner)} wins`;
}

/**
 * @param {number} square
 * @param {number} cols
 */
export const place = (square, cols) =>
  `row ${Math.floor(square / cols) + 1}, column ${(square % cols) + 1}`;

/** @param {string} field such as `hard` or `30x20/100` */
export const fieldName = (field) => capitalised(field).replace(/(\d)x(\d)/, "$1×$2");

/** @param {Overlay | null} overlay */
export const chancesKey = (overlay) =>
  `${overlay?.exact === false ? "Estimated chances" : "Chances"} of a mine, in percent`;

/**
 * As the bar has it, where the computer goes by its level.
 * @param {Choice} choice
 * @param {number} side
 */
export const sideName = (choice, side, name = nameInline) =>
  side && choice.level ? capitalised(choice.level) : name(choice, side);

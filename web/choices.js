// What to play: from the address, from last time, or the nearest there is to a wish.

import catalog from "./catalog.js";
import { notify } from "./notices.js";
import { settings } from "./settings.js";

export const CHOICES = /** @type {const} */ (["game", "players", "field", "level", "boards"]);
export const DAILY = catalog.daily.name;
export const BOARDS = ["ordinary", "no-guess"];

/** Only its form. Whether there can be such a field is the engine's to say. */
const SIZE = /^([-.\d]{0,9})x([-.\d]{0,9})\/([-.\d]{0,9})$/;

/** @typedef {{ [name in keyof Choice]?: unknown }} Wishes */

/** @param {Choice} choice */
export const modeOf = ({ game, players }) => `${game}-${players}`;

/** @param {Choice} choice */
export const isStandard = ({ game, field }) => Object.hasOwn(catalog.fields[game], field);

/** @param {Choice} choice */
export const isCustom = ({ game, field }) => game === "classic" && SIZE.test(field);

/**
 * The choice nearest to these wishes.
 * @param {Wishes} wishes
 * @returns {Choice}
 */
export function completed(wishes) {
  const game = wishes.game === "classic" ? "classic" : "duel";
  const players = `${wishes.players}` === "2" ? 2 : 1;
  const [field, level, boards] = [`${wishes.field}`, `${wishes.level}`, `${wishes.boards}`];
  /** @type {Choice} */
  const choice = { game, players, field, level: null, boards: null };
  if (field === DAILY && players === 1) {
    return { ...choice, level: game === "duel" ? catalog.daily.level : null };
  }
  if (!isStandard(choice) && !isCustom(choice))
    choice.field = catalog.defaultFields[modeOf(choice)];
  if (game === "classic") choice.boards = BOARDS.includes(boards) ? boards : BOARDS[0];
  else if (players === 1)
    choice.level = catalog.levels.includes(level) ? level : catalog.defaultLevel;
  return choice;
}

export const usualChoice = () => completed(settings.choice ?? {});

/**
 * A mode as it was last played.
 * @param {Choice} choice
 */
export function usualIn(choice) {
  const { level, boards, fields } = settings;
  return completed({ ...choice, field: fields[modeOf(choice)], level, boards });
}

/**
 * What "New game" deals. A daily or imported board is one of a kind.
 * @param {Choice} choice
 */
export const nextAfter = (choice) =>
  isStandard(choice) || isCustom(choice) ? choice : usualIn(choice);

/** What the address asks for, and which saved games would do. */
export function choiceInAddress() {
  const query = new URLSearchParams(location.search);
  const given = CHOICES.filter((name) => query.get(name));
  const wishes = Object.fromEntries(given.map((n) => [n, query.get(n)?.trim().toLowerCase()]));
  const choice = given.length ? completed(wishes) : usualChoice();
  const unknown = given.find((name) => choice[name] && `${choice[name]}` !== wishes[name]);
  if (unknown) {
    const [asked, instead] = [wishes[unknown]?.slice(0, 30), choice[unknown]];
    notify("refusal", `This link asks for ${unknown} “${asked}”. Here is ${instead} instead.`);
  }
  /** @param {Slot} slot */
  const matches = ({ screen }) =>
    given.every((name) => choice[name] === null || screen.choice[name] === choice[name]);
  return { choice, matches };
}

/** @param {Choice} choice */
function sizeOf({ game, field }) {
  const [cols, rows, mines] = SIZE.exec(field)?.slice(1).map(Number) ?? [];
  const [least, most] = catalog.sides;
  const drawable = [cols, rows].every((n) => Number.isInteger(n) && n >= least && n <= most);
  if (drawable) return { cols, rows, mines: mines || 0, needed: 0 };
  return catalog.fields[game][field] ?? catalog.fields[game][catalog.daily.field];
}

/**
 * What to draw until the engine has dealt.
 * @param {Choice} choice
 * @returns {GameScreen}
 */
export function blankScreen(choice) {
  const { cols, rows, mines, needed } = sizeOf(choice);
  return {
    record: "",
    choice,
    cols,
    rows,
    needed,
    cells: ".".repeat(cols * rows),
    turn: 0,
    scores: [0, 0],
    left: mines,
    last: null,
    winner: null,
    elapsed: 0,
    moves: 0,
    stage: "fresh",
    underWay: false,
    computerToMove: false,
  };
}

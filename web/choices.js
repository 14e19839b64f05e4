// Game, players, field and level: from the address, from last time, and from the four menus.

import catalog from "./catalog.js";
import { byId, make } from "./dom.js";
import { framed } from "./host.js";
import { notify } from "./notices.js";
import { changeSettings, settings } from "./settings.js";
import { capitalised } from "./words.js";

const NAMES = /** @type {const} */ (["game", "players", "field", "level"]);

/** @param {string} name */
const menu = (name) => byId(`choose-${name}`, HTMLSelectElement);

/** @typedef {{ [name in keyof Choice]?: unknown }} Wishes */

/**
 * The choice nearest to these wishes.
 * @param {Wishes} wishes
 * @returns {Choice}
 */
function completed(wishes) {
  const game = wishes.game === "classic" ? "classic" : "duel";
  const players = `${wishes.players}` === "2" ? 2 : 1;
  const [field, level] = [`${wishes.field}`, `${wishes.level}`];
  const known = Object.hasOwn(catalog.fields[game], field);
  const computer = catalog.levels.includes(level) ? level : catalog.defaultLevel;
  return {
    game,
    players,
    field: known ? field : catalog.defaultFields[`${game}-${players}`],
    level: game === "duel" && players === 1 ? computer : null,
  };
}

export const usualChoice = () => completed(settings.choice ?? {});

/** What the address asks for, and which saved games would do. */
export function choiceInAddress() {
  const query = new URLSearchParams(location.search);
  const given = NAMES.filter((name) => query.get(name));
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

/**
 * What to draw until the engine has dealt.
 * @param {Choice} choice
 * @returns {GameScreen}
 */
export function blankScreen(choice) {
  const { cols, rows, mines, needed } = catalog.fields[choice.game][choice.field];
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
    stage: "fresh",
    underWay: false,
    computerToMove: false,
  };
}

/**
 * Shows a game's choice in the menus and the address, and remembers it.
 * @param {Choice} choice
 */
export function showChoice(choice) {
  fill(menu("field"), Object.keys(catalog.fields[choice.game] ?? {}));
  fill(menu("level"), catalog.levels);
  for (const name of NAMES) menu(name).value = `${choice[name]}`;
  byId("level-choice").hidden = !choice.level;

  changeSettings({
    choice,
    level: choice.level ?? settings.level,
    fields: { ...settings.fields, [`${choice.game}-${choice.players}`]: choice.field },
  });

  // An address that names another game would deal that one on a reload.
  const address = new URL(location.href);
  if (framed || !NAMES.some((name) => address.searchParams.has(name))) return;
  for (const name of NAMES) {
    if (choice[name]) address.searchParams.set(name, `${choice[name]}`);
    else address.searchParams.delete(name);
  }
  history.replaceState(null, "", address);
}

/** @param {(choice: Choice) => void} onChoose */
export function listenToMenus(onChoose) {
  byId("choices").addEventListener("change", ({ target }) => {
    const [game, players] = [menu("game").value, menu("players").value];
    const newMode = target === menu("game") || target === menu("players");
    const field = newMode ? settings.fields[`${game}-${players}`] : menu("field").value;
    onChoose(completed({ game, players, field, level: menu("level").value || settings.level }));
  });
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} values
 */
function fill(select, values) {
  if (`${Array.from(select.options, (option) => option.value)}` === `${values}`) return;
  select.replaceChildren(...values.map((value) => make("option", { value }, capitalised(value))));
}

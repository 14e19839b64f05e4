// What the demo page offers, and the attributes that a draft of those choices comes to.

import catalog from "generated/catalog";
import languages from "generated/languages";
import { readColour } from "../platform/accent.js";
import { t, words } from "../platform/words.js";

/** @import { Menu } from "../engine/protocol.js" */
/** @typedef {Record<string, string>} Draft */
/**
 * @typedef {object} Choice
 * @property {string} part the attribute
 * @property {string} key where the draft keeps it
 * @property {string} label
 * @property {Record<"value" | "label", string>[]} options
 * @property {string} usual
 * @property {string} value
 * @property {boolean} [moot] whether another choice outranks it
 */

/** @type {(part: string, label: string, options: Record<string, string>) => Omit<Choice, "value">} */
const manner = (part, label, options) => ({
  part,
  key: part,
  label,
  options: Object.entries(options).map(([value, label]) => ({ value, label })),
  usual: Object.keys(options)[0],
});

const names = Object.entries(languages).map(([tag, { name }]) => [tag, name]);

const manners = () => [
  manner("lang", t("language"), { "": t("demo-language-own"), ...Object.fromEntries(names) }),
  manner("theme", t("theme"), {
    "": t("demo-theme-own"),
    light: t("theme-light"),
    dark: t("theme-dark"),
  }),
  manner("controls", t("demo-controls"), {
    all: t("demo-controls-all"),
    none: t("demo-controls-none"),
  }),
  manner("hints", t("demo-hints"), { on: t("demo-on"), off: t("demo-off") }),
];

const KINDS = ["mine", "safe", "wait", "guess"];

const kindOfPuzzle = () =>
  manner("kind", t("question"), {
    "": t("demo-kind-own"),
    ...Object.fromEntries(KINDS.map((kind) => [kind, t(`puzzles-${kind}`)])),
  });

/** Values that an address takes but the New game sheet does not list: the daily. @param {Menu} menu */
function unlisted({ part, when, options }) {
  const values = catalog.blanks
    .filter(({ wishes }) => Object.keys(when).every((key) => wishes[key] === when[key]))
    .map(({ wishes }) => wishes[part]);
  return [...new Set(values)].filter((it) => it && !options.some(({ value }) => value === it));
}

/** @param {Draft} draft @returns {Choice[]} */
export function choicesFor(draft) {
  /** @type {Draft} */
  const picked = {};
  /** @type {Choice[]} */
  const choices = [];
  let settled = false; // a daily brings its own level and board
  for (const menu of catalog.menus) {
    const { part, key, when, default: usual } = menu;
    if (!menu.options.length || Object.keys(when).some((it) => picked[it] !== when[it])) continue;
    const extras = unlisted(menu);
    const options = [
      ...menu.options.map(({ value, label }) => ({ value, label: words(label) })),
      ...extras.map((value) => ({ value, label: t(`${part}-${value}`) })),
    ];
    // A given board is a game of Classic, for one or two.
    const wish = draft.board && part === "game" ? "classic" : draft[key];
    const value = options.some((option) => option.value === wish) ? wish : usual;
    const moot = draft.puzzle ? true : draft.board ? part !== "players" : settled;
    choices.push({ part, key, label: words(menu.label), options, usual, value, moot });
    picked[part] = value;
    settled ||= extras.includes(value);
  }
  const others = [...manners(), ...(draft.puzzle ? [kindOfPuzzle()] : [])];
  return [...choices, ...others.map((it) => ({ ...it, value: draft[it.key] ?? it.usual }))];
}

/** Defaults are left out, bar the game. @param {Draft} draft @returns {[string, string][]} */
export function attributesFor(draft) {
  /** @type {Draft} */
  const attributes = {
    puzzle: draft.puzzle,
    board: draft.puzzle ? "" : draft.board,
    relays: draft.relays,
  };
  for (const { part, value, usual, moot } of choicesFor(draft)) {
    if (moot || (value === usual && part !== "game")) continue;
    attributes[part] = value === catalog.custom ? draft[value] : value;
  }
  if (readColour(draft.accent)) attributes.accent = draft.accent;
  return Object.entries(attributes).filter(([, value]) => value);
}

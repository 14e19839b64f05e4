// The New game sheet. It holds a draft, and nothing is dealt until the player confirms.

import catalog from "generated/catalog";
import { html, nothing } from "lit-html";
import { face } from "../cast/face.js";
import { embedded } from "../platform/host.js";
import { t, withPlainDigits, words } from "../platform/words.js";
import { options } from "../screens/options.js";
import { button, stars } from "../screens/parts.js";
import { choose, openDialog } from "../state/actions.js";
import { uncover } from "../state/places.js";
import { state } from "../state/state.js";
import { nameBox, showRefusal, statusLine, toggle } from "./parts.js";

/** @import { Menu, Option } from "../engine/protocol.js" */
/** @typedef {Record<string, string>} Draft */

const NAMES = [
  ["firstName", "first-player"],
  ["secondName", "second-player"],
];

/** @type {(draft: Draft, menu: Menu) => string} */
const picked = (draft, menu) =>
  menu.options.some(({ value }) => value === draft[menu.key]) ? draft[menu.key] : menu.default;

/** @param {Draft} draft */
const offered = (draft) =>
  catalog.menus.filter(({ when }) => Object.keys(when).every((key) => draft[key] === when[key]));

/** @param {Draft} changes */
const amend = (changes) => openDialog("new-game", { ...state.dialog?.data, ...changes });

// Not a form, which a sandboxed frame would refuse to submit.
function confirm() {
  const draft = state.dialog?.data;
  const wishes = offered(draft).flatMap((menu) => {
    if (!menu.options.length) return NAMES.map(([part]) => [part, draft[part] ?? ""]);
    const value = picked(draft, menu);
    return [[menu.part, value === catalog.custom ? draft[value] : value]];
  });
  const dealing = choose(Object.fromEntries(wishes));
  // A refusal belongs beside its cause, but the engine may be a long time coming.
  if (state.confirmed) dealing.then(uncover, showRefusal);
  else {
    uncover();
    dealing.catch((error) => {
      openDialog("new-game", draft);
      showRefusal(error);
    });
  }
}

/** @param {Draft} draft */
function sizeBoxes(draft) {
  const sizes = draft[catalog.custom].split(/[x/]/);
  /** @type {(part: number, typed: string) => void} */
  const resize = (part, typed) => {
    const digits = withPlainDigits(typed)
      .trim()
      .replace(/.*\D.*|.{10,}/, "");
    const [cols, rows, mines] = sizes.map((size, n) => (n === part ? digits : size));
    amend({ [catalog.custom]: `${cols}x${rows}/${mines}` });
  };
  const boxes = [t("columns"), t("rows"), t("mines")].map(
    (label, part) => html`
      <label>${label} <input inputmode="numeric" autocomplete="off" value=${sizes[part] ?? ""}
        @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => resize(part, target.value)}
        @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && confirm()}></label>`,
  );
  return html`<div class="pair three">${boxes}</div>`;
}

/** @param {Draft} draft */
const names = (draft) => html`
  <div class="pair">${NAMES.map(([part, label]) => nameBox(t(label), draft[part] ?? "", (name) => amend({ [part]: name })))}</div>
  ${toggle(t("help-for-two"), "helpForTwo")}`;

/** @param {Option} option */
const rival = ({ value: level, label, about }) => html`
  ${face({ level, mood: level === state.dialog?.data.level ? "pleased" : "calm" })}
  <span class="lines"><b>${words(label)} <i>${t(`level-${level}`)}</i></b> <small>${about && words(about)}</small></span>
  ${stars(state.screen.home.stars[level] ?? 0)}`;

/** Two players are reached through Friends, where there is such a place. @type {(menu: Menu) => boolean} */
const isShown = ({ part }) => part !== "players" || embedded || !!state.dialog?.data.forTwo;

/** @type {(draft: Draft, menu: Menu) => unknown} */
function choices(draft, menu) {
  const current = picked(draft, menu);
  return html`
    ${options(menu.part, menu.options, current, (value) => amend({ [menu.key]: value }), menu.part === "level" ? rival : undefined)}
    ${current === catalog.custom ? sizeBoxes(draft) : nothing}`;
}

function stake() {
  const { stake } = state.screen.home;
  return stake && html`<p class="aside" id="stake">${words(stake)}</p>`;
}

/** @param {Draft} draft */
export const newGame = (draft) => html`
  ${offered(draft)
    .filter(isShown)
    .map(
      (menu) => html`
      <div class="menu" role=${menu.options.length ? "radiogroup" : "group"} aria-labelledby="menu-${menu.part}">
        <h3 id="menu-${menu.part}">${words(menu.label)}</h3>
        ${menu.options.length ? choices(draft, menu) : names(draft)}
      </div>`,
    )}
  <footer>${statusLine()}${stake()}${button(t("play"), confirm, { id: "confirm", look: "primary" })}</footer>`;

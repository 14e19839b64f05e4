// The New game sheet. It holds a draft, and nothing is dealt until the player confirms.

import catalog from "generated/catalog";
import { html, nothing } from "lit-html";
import { t, withPlainDigits, words } from "../platform/words.js";
import { options } from "../screens/options.js";
import { button } from "../screens/parts.js";
import { choose, closeDialog, openDialog } from "../state/actions.js";
import { state } from "../state/state.js";
import { nameBox, showRefusal, statusLine, toggle } from "./parts.js";

/** @import { Menu } from "../engine/protocol.js" */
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
  if (state.confirmed) dealing.then(closeDialog, showRefusal);
  else {
    closeDialog();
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

/** @type {(draft: Draft, menu: Menu) => unknown} */
function choices(draft, menu) {
  const current = picked(draft, menu);
  return html`
    ${options(menu.part, menu.options, current, (value) => amend({ [menu.key]: value }))}
    ${current === catalog.custom ? sizeBoxes(draft) : nothing}`;
}

/** @param {Draft} draft */
export const newGame = (draft) => html`
  ${offered(draft).map(
    (menu) => html`
      <div class="menu" role=${menu.options.length ? "radiogroup" : "group"} aria-labelledby="menu-${menu.part}">
        <h3 id="menu-${menu.part}">${words(menu.label)}</h3>
        ${menu.options.length ? choices(draft, menu) : names(draft)}
      </div>`,
  )}
  <footer>${statusLine()}${button(t("play"), confirm, { id: "confirm", look: "primary" })}</footer>`;

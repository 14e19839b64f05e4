// The one dialog, which shows whichever sheet the state names.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../platform/words.js";
import { iconButton } from "../screens/parts.js";
import { closeDialog } from "../state/actions.js";
import { state } from "../state/state.js";
import { data } from "./data.js";
import { help } from "./help.js";
import { installing } from "./install.js";
import { invitation, joining } from "./invite.js";
import { keys } from "./keys.js";
import { newGame } from "./new-game.js";
import { openBoard } from "./open-board.js";
import { pastGames } from "./past-games.js";
import { settings } from "./settings.js";
import { share } from "./share.js";
import { speed, trends } from "./speed.js";
import { statistics } from "./statistics.js";

/** @type {Record<string, [title: string, sheet: (data: any) => unknown]>} */
const SHEETS = {
  "new-game": ["new-game", newGame],
  invite: ["invite-title", invitation],
  join: ["invitation", joining],
  settings: ["settings", settings],
  keys: ["keys", keys],
  data: ["your-data", data],
  install: ["install", installing],
  statistics: ["statistics", statistics],
  speed: ["speed", speed],
  trends: ["speed", trends],
  "past-games": ["past-games", pastGames],
  share: ["share", share],
  "open-board": ["open-board", openBoard],
  help: ["how-to-play", help],
};

let shown = "";

/** @param {import("../state/state.js").Dialog} dialog */
function content({ name, data: given }) {
  const [title, sheet] = SHEETS[name];
  return html`
    <header><h2 id="dialog-title">${t(title)}</h2>${iconButton("close", t("close"), closeDialog)}</header>
    ${keyed(name, html`<div class="sheet">${sheet(given)}</div>`)}`;
}

/** @param {Event} event */
const onBackdrop = ({ target, currentTarget }) => target === currentTarget && closeDialog();

/** @param {{ target: HTMLDialogElement }} event */
const onClose = ({ target }) => target.open || closeDialog();

export const dialog = () => html`
  <dialog id=${state.dialog?.name ?? nothing} aria-labelledby="dialog-title"
    @cancel=${closeDialog} @close=${onClose} @mousedown=${onBackdrop}>${state.dialog && content(state.dialog)}</dialog>`;

/** Opening is a call, not an attribute, so it follows the drawing. */
export function showDialog() {
  const element = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  const name = state.dialog?.name ?? "";
  if (!name) element.close();
  else if (!element.open) element.showModal();
  else if (name !== shown || !element.contains(document.activeElement)) {
    const first = element.querySelector("[autofocus]") ?? element.querySelector("button");
    if (first instanceof HTMLElement && document.hasFocus()) first.focus();
  }
  if (name !== shown)
    element.querySelector(".listed .chosen")?.scrollIntoView({ block: "nearest" });
  shown = name;
}

// The menu: the way to every other sheet.

import { html, nothing } from "lit-html";
import { t } from "../platform/words.js";
import { button, icon } from "../screens/parts.js";
import { actions, closeDialog, openDialog } from "../state/actions.js";
import { install, mayInstall } from "../state/installing.js";
import { order } from "../state/session.js";
import { may, state } from "../state/state.js";
import { openPastGames } from "./past-games.js";

async function openStatistics() {
  const data = await order("statistics", {});
  if (data) openDialog("statistics", data);
}

/** @param {string} game */
function bringBack(game) {
  closeDialog();
  order("resume", { game });
}

/** @type {(symbol: string, label: string, run: () => unknown) => unknown} */
const item = (symbol, label, run) => button(html`${icon(symbol)}${label}`, run);

export function menu() {
  const [{ previous }, { phase }] = [state.screen.home, state.screen];
  return html`
    <div class="items">
      ${previous ? item("restart", t("bring-back-previous"), () => bringBack(previous)) : nothing}
      ${item("review", t("statistics"), openStatistics)}
      ${item("clock", t("past-games"), () => openPastGames(0))}
      ${item("help", t("how-to-play"), actions.help)}
    </div>
    <div class="items">
      ${item("settings", t("settings"), () => openDialog("settings"))}
      ${item("data", t("your-data"), () => openDialog("data"))}
      ${mayInstall() ? item("install", t("install"), install) : nothing}
    </div>
    <h3>${t("more")}</h3>
    <div class="items">
      ${may("share") && phase !== "over" ? item("share", t("share-this-position"), actions.share) : nothing}
      ${item("open", t("open-board-or-position"), () => openDialog("open-board"))}
      <a href="demo.html" target="_blank" rel="noopener">${icon("embed")}${t("embed-game")}</a>
    </div>
    <p class="aside">${t("about")} <a href="licenses.txt" target="_blank" rel="noopener">${t("licences")}</a></p>`;
}

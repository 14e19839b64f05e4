// You: what has been earned, and the way to every sheet.

import catalog from "generated/catalog";
import { html, nothing } from "lit-html";
import { face } from "../cast/face.js";
import { openPastGames } from "../dialogs/past-games.js";
import { embedded } from "../platform/host.js";
import { t } from "../platform/words.js";
import { button, icon, MOST_STARS, stars } from "../screens/parts.js";
import { actions, openDialog } from "../state/actions.js";
import { openTrends } from "../state/coaching.js";
import { install, mayInstall } from "../state/installing.js";
import { places, takeUp } from "../state/places.js";
import { order } from "../state/session.js";
import { may, state } from "../state/state.js";
import { figure } from "./parts.js";

async function openStatistics() {
  const data = await order("statistics", {});
  if (data) openDialog("statistics", data);
}

/** @type {(symbol: string, label: string, run: () => unknown) => unknown} */
const item = (symbol, label, run) => button(html`${icon(symbol)}${label}`, run);

function earned() {
  const { stars: won, rating } = state.screen.home;
  const count = Object.values(won).reduce((sum, each) => sum + each, 0);
  const trophies = catalog.levels.map(
    (level) =>
      html`<li>${face({ level, mood: won[level] ? "pleased" : "calm" })}${t(`rival-${level}`)}${stars(won[level] ?? 0)}</li>`,
  );
  return html`
    <div class="stack">
      <div class="hero">
        ${figure("cup", rating, t("your-rating"))}${figure("star", count, t("stars-of", { most: MOST_STARS * trophies.length }))}
      </div>
      <ul id="trophies">${trophies}</ul>
      <p class="aside">${t("stars-about")}</p>
    </div>`;
}

function menu() {
  const [{ previous }, { phase }] = [state.screen.home, state.screen];
  return html`
    <div class="stack">
      <div class="items">
        ${previous ? item("restart", t("bring-back-previous"), () => takeUp({ op: "resume", args: { game: previous } })) : nothing}
        ${embedded ? item("learn", t("learn"), places.learn) : nothing}
        ${embedded && state.screen.home.invites ? item("friends", t("place-friends"), () => order("gather", {}).then(places.friends)) : nothing}
        ${item("review", t("statistics"), openStatistics)}
        ${item("bolt", t("speed"), openTrends)}
        ${item("clock", t("past-games"), () => openPastGames(0))}
        ${item("settings", t("settings"), () => openDialog("settings"))}
        ${item("help", t("how-to-play"), actions.help)}
      </div>
      <div class="items">
        ${may("share") && phase !== "over" ? item("share", t("share-this-position"), actions.share) : nothing}
        ${item("open", t("open-board-or-position"), () => openDialog("open-board"))}
        ${item("data", t("your-data"), () => openDialog("data"))}
        ${mayInstall() ? item("install", t("install"), install) : nothing}
        <a href="demo.html" target="_blank" rel="noopener">${icon("embed")}${t("embed-game")}</a>
      </div>
      <p class="aside">${t("about")} <a href="licenses.txt" target="_blank" rel="noopener">${t("licences")}</a></p>
    </div>`;
}

export const you = () =>
  html`<div class="columns">${embedded ? [menu(), earned()] : [earned(), menu()]}</div>`;

// The row that names the game. An embed has no places, so its row also leads to what they hold.

import { html, nothing } from "lit-html";
import { embedded } from "../platform/host.js";
import { dotted, t, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { places } from "../state/places.js";
import { isMuted, may, state } from "../state/state.js";
import { button, icon, iconButton } from "./parts.js";

export const muteButton = () =>
  iconButton(isMuted() ? "muted" : "sound", t("mute"), actions.mute, {
    id: "mute",
    pressed: isMuted(),
  });

function shortcuts() {
  const { daily, dailyPlayed } = state.screen.home;
  return html`
    ${iconButton(dailyPlayed ? "daily-done" : "daily", words(daily), actions.daily, { action: "daily" })}
    ${may("invite") ? iconButton("invite", t("invite"), actions.invite, { action: "invite" }) : nothing}
    ${iconButton("menu", t("menu"), places.you)}`;
}

function inPlay() {
  const [first, ...rest] = state.screen.chip;
  return html`
    ${may("leave") ? iconButton("back", t("done"), actions.leave, { id: "close-viewer" }) : nothing}
    <button type="button" id="chip" aria-haspopup="dialog" title=${t("change-game")} @click=${actions.choose}>
      <span>${words(first)} <small>${dotted(rest)}</small></span><span class="unseen">${t("change-game")}</span>${icon("down")}
    </button>
    ${muteButton()}${iconButton("restart", t("new-game"), actions.new, { action: "new" })}
    ${embedded ? shortcuts() : nothing}`;
}

const lookingAway = () => html`
  ${may("leave") ? button(html`${icon("back")}${t("done")}`, actions.leave, { id: "close-viewer" }) : nothing}
  <p id="subject">${dotted(state.screen.chip)}</p>
  ${muteButton()}${may("share") ? iconButton("share", t("share"), actions.share) : nothing}`;

function isAside() {
  const { panel, home } = state.screen;
  return panel.kind !== "match" && (home.depth > 0 || panel.kind !== "play");
}

export const hasHeader = () => isAside() || may("choose");

export function header() {
  const [first, ...rest] = t("page-title").split(" ");
  const isCrowded = embedded || isAside() || may("leave");
  return html`
    <header id="top" class=${hasHeader() ? nothing : "bare"}>
      <h1 class=${isCrowded ? "unseen" : nothing} dir="ltr">${first} <span>${rest.join(" ")}</span></h1>
      ${hasHeader() ? (isAside() ? lookingAway() : inPlay()) : nothing}
    </header>`;
}

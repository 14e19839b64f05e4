// The row that names the game and leads elsewhere.

import { html, nothing } from "lit-html";
import { dotted, t, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { may, state } from "../state/state.js";
import { button, icon, iconButton } from "./parts.js";

/** @param {import("../engine/protocol.js").Message[]} lines */
const twoLines = ([first, second]) =>
  html`<span class="lines"><b>${words(first)}</b> ${second ? html`<small>${words(second)}</small>` : nothing}</span>`;

/**
 * @param {string} symbol
 * @param {string} label
 * @param {() => unknown} run
 * @param {{ action?: string, name?: string, marked?: boolean }} [more]
 */
const tab = (symbol, label, run, { action, name, marked } = {}) => html`
  <button type="button" class="tab ${marked ? "marked" : ""}" data-action=${action ?? nothing}
    aria-label=${name ?? nothing} title=${name ?? nothing} @click=${() => run()}>${icon(symbol)}<span>${label}</span></button>`;

function inPlay() {
  const { chip, home } = state.screen;
  const today = { action: "daily", name: words(home.daily), marked: !home.dailyPlayed };
  const invite = { action: "invite", marked: !!home.friend };
  return html`
    ${may("leave") ? iconButton("back", t("done"), actions.leave, { id: "close-viewer" }) : nothing}
    <button type="button" id="chip" aria-haspopup="dialog" title=${t("change-game")} @click=${actions.choose}>
      ${twoLines(chip)}<span class="unseen">${t("change-game")}</span>${icon("down")}
    </button>
    ${tab(home.dailyPlayed ? "daily-done" : "daily", t("daily"), actions.daily, today)}
    ${may("invite") && !may("leave") ? tab("invite", t("invite"), actions.invite, invite) : nothing}
    ${tab("learn", t("learn"), actions.learn)}
    ${tab("menu", t("menu"), actions.menu)}`;
}

const lookingAway = () => html`
  ${may("leave") ? button(html`${icon("back")}${t("done")}`, actions.leave, { id: "close-viewer" }) : nothing}
  <p id="subject">${dotted(state.screen.chip)}</p>
  ${may("share") ? iconButton("share", t("share"), actions.share) : nothing}`;

export function header() {
  const [first, ...rest] = t("page-title").split(" ");
  const { panel, home } = state.screen;
  const aside = panel.kind !== "match" && (home.depth > 0 || panel.kind !== "play");
  const row = aside ? lookingAway() : may("choose") && inPlay();
  return html`
    <header id="top" class=${row ? "" : "bare"}>
      <h1>${first} <span>${rest.join(" ")}</span></h1>
      ${row || nothing}
    </header>`;
}

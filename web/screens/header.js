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
  const { chip, daily, tools, remote, seat } = state.screen;
  const today = daily && { action: "daily", name: words(daily.label), marked: !daily.played };
  return html`
    <button type="button" id="chip" aria-haspopup="dialog" title=${t("change-game")} @click=${actions.choose}>
      ${twoLines(chip)}<span class="unseen">${t("change-game")}</span>${icon("down")}
    </button>
    ${today ? tab(daily.played ? "daily-done" : "daily", t("daily"), actions.daily, today) : nothing}
    ${tools.includes("invite") ? tab("invite", t("invite"), actions.invite, { action: "invite", marked: !!remote && seat === null }) : nothing}
    ${tab("learn", t("learn"), actions.learn)}
    ${tab("menu", t("menu"), actions.menu)}`;
}

const lookingAway = () => html`
  ${may("leave") ? button(html`${icon("back")}${t("done")}`, actions.leave, { id: "close-viewer" }) : nothing}
  <p id="subject">${dotted(state.screen.chip)}</p>
  ${may("share") ? iconButton("share", t("share"), actions.share) : nothing}`;

export function header() {
  const [first, ...rest] = t("page-title").split(" ");
  const playing = state.screen.mode === "play";
  return html`
    <header id="top" class=${playing && !state.screen.tools.includes("choose") ? "bare" : ""}>
      <h1>${first} <span>${rest.join(" ")}</span></h1>
      ${playing ? (state.screen.tools.includes("choose") ? inPlay() : nothing) : lookingAway()}
    </header>`;
}

// The controls of a game: its menus, its tools and its results card.

import catalog from "generated/catalog";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { dotted, sentences, t, words } from "../platform/words.js";
import { actions, choose, openDialog } from "../state/actions.js";
import { state } from "../state/state.js";
import { button, icon, iconButton } from "./parts.js";

export const playHeader = () => html`
  ${iconButton("restart", t("new-game"), actions.new, { action: "new" })}
  ${iconButton("help", t("how-to-play"), actions.help)}
  ${iconButton("menu", t("open-menu"), actions.menu)}`;

/** @param {import("../engine/protocol.js").Menu} menu */
function menuView({ part, label, value, options }) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onChange = ({ target }) =>
    target.value === catalog.custom ? openDialog("custom") : choose({ [part]: target.value });
  return html`
    <div class="choice">
      <label for="choose-${part}">${words(label)}</label>
      <select id="choose-${part}" ?disabled=${options.length < 2} @change=${onChange}>
        ${options.map((o) => html`<option value=${o.value} .selected=${live(o.value === value)}>${words(o.label)}</option>`)}
      </select>
    </div>`;
}

export const menus = () => html`<div id="choices">${state.screen.menus.map(menuView)}</div>`;

/** @param {import("../engine/protocol.js").ResultCard} card */
export const resultCard = ({ title, lines, measures }) => html`
  <section id="result" aria-labelledby="result-title">
    <div><h2 id="result-title">${words(title)}</h2><p>${sentences(lines)}</p></div>
    ${measures.length ? html`<p id="result-measures">${dotted(measures)}</p>` : nothing}
    <div class="row">
      ${button(t("play-again"), actions.again, { action: "again", look: "primary" })}
      ${button(t("review"), actions.review, { action: "review" })}
      ${iconButton("share", t("share"), actions.share)}
    </div>
  </section>`;

/** @param {(zoom: "fit" | "enlarge") => void} zoomTo */
export function tools(zoomTo) {
  const { screen, settings, hint, zoom, overflows } = state;
  if (screen.phase === "over" && !zoom && !overflows) return nothing;
  const halves = html`<span>${icon("dig")}${t("dig")}</span><span class="unseen">/</span><span>${icon("flag")}${t("flag")}</span>`;
  const hintLabel = html`${icon("hint")}${hint?.advice && !hint.told ? t("show-hint") : t("hint")}`;
  return html`
    <div id="tools" class="row">
      ${screen.tools.includes("flag") ? button(halves, actions.tool, { id: "tool", pressed: settings.flagging }) : nothing}
      ${screen.tools.includes("hint") ? button(hintLabel, actions.hint, { id: "hint", action: "hint" }) : nothing}
      ${iconButton("enlarge", t("enlarge"), () => zoomTo("enlarge"), { pressed: zoom === "enlarge" })}
      ${overflows ? iconButton("fit", t("fit"), () => zoomTo("fit"), { id: "fit", pressed: zoom === "fit" }) : nothing}
    </div>`;
}

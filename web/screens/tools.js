// The buttons beside the field. Each keeps its place for the whole game.

import { html, nothing } from "lit-html";
import { t, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { obey } from "../state/session.js";
import { may, state } from "../state/state.js";
import { button, icon, iconButton } from "./parts.js";

/** @import { MatchPanel, Offer, PlayPanel } from "../engine/protocol.js" */

/** @param {PlayPanel} panel */
function toolSwitch({ flagging }) {
  const halves = html`<span>${icon("dig")}${t("dig")}</span><span class="unseen">/</span><span>${icon("flag")}${t("flag")}</span>`;
  return button(halves, actions.tool, { id: "tool", pressed: flagging });
}

/** @param {Offer} offer */
export function reaction({ label, call }) {
  const [picture, ...name] = words(label).split(" ");
  return button(picture, () => obey(call), { look: "icon reaction", name: name.join(" ") });
}

/** @param {(zoom: "fit" | "enlarge") => void} zoomTo */
export function zoomButtons(zoomTo) {
  const { zoom, overflows } = state;
  return html`
    <span id="zoom">
      ${overflows ? iconButton("fit", t("fit"), () => zoomTo("fit"), { id: "fit", pressed: zoom === "fit" }) : nothing}
      ${iconButton("enlarge", t("enlarge"), () => zoomTo("enlarge"), { pressed: zoom === "enlarge" })}
    </span>`;
}

/** It answers a press even while it may not be thrown, to say why not. */
export function bombButton() {
  const { bomb, phase } = state.screen;
  if (!bomb) return nothing;
  return html`
    <button type="button" id="bomb" data-action="bomb" aria-pressed=${bomb.inHand} aria-disabled=${!may("bomb")}
      aria-label=${t("bomb")} @click=${() => phase === "play" && actions.bomb()}>${icon("bomb")}<span>${t("bomb")}</span></button>`;
}

/** @param {PlayPanel} panel */
export function playTools(panel) {
  const [{ tools, offer, flagging }, { hint }] = [panel, state];
  const label = html`${icon("hint")}${hint?.advice && !hint.told ? t("show-hint") : t("hint")}`;
  return html`
    ${tools.includes("flag") && (state.touched || flagging) ? toolSwitch(panel) : nothing}
    ${tools.includes("hint") ? button(label, actions.hint, { id: "coach", action: "hint" }) : nothing}
    ${bombButton()}
    ${offer && button(words(offer.label), () => obey(offer.call), { id: "offer" })}`;
}

/** @param {MatchPanel} panel */
export const matchTools = ({ resign, claim, reactions }) => html`
  ${resign && button(words(resign.label), () => obey(resign.call), { id: "coach", action: "resign" })}
  ${claim && button(words(claim.label), () => obey(claim.call), { id: "offer", action: "claim" })}
  ${claim ? nothing : bombButton()}
  ${reactions.map(reaction)}`;

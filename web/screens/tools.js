// The buttons beside the field. Each keeps its place for the whole game.

import { html, nothing } from "lit-html";
import { t, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { obey } from "../state/session.js";
import { state } from "../state/state.js";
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

/** @param {PlayPanel} panel */
export function playTools(panel) {
  const [{ tools, offer, flagging }, { hint }] = [panel, state];
  const label = html`${icon("hint")}${hint?.advice && !hint.told ? t("show-hint") : t("hint")}`;
  return html`
    ${tools.includes("flag") && (state.touched || flagging) ? toolSwitch(panel) : nothing}
    ${tools.includes("hint") ? button(label, actions.hint, { id: "coach", action: "hint" }) : nothing}
    ${offer && button(words(offer.label), () => obey(offer.call), { id: "offer" })}`;
}

/** @param {MatchPanel} panel */
export const matchTools = ({ resign, claim, reactions }) => html`
  ${resign && button(words(resign.label), () => obey(resign.call), { id: "coach", action: "resign" })}
  ${claim && button(words(claim.label), () => obey(claim.call), { id: "offer", action: "claim" })}
  ${reactions.map(reaction)}`;

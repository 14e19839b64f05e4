// The buttons beside the field. Each keeps its place for the whole game.

import { html, nothing } from "lit-html";
import { t, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { obey } from "../state/session.js";
import { may, state } from "../state/state.js";
import { button, icon, iconButton } from "./parts.js";

/** @import { MatchPanel, Offer, PlayPanel } from "../engine/protocol.js" */

/** @param {PlayPanel} panel */
function toolSwitch({ flagging, result }) {
  const halves = html`<span>${icon("dig")}${t("dig")}</span><span class="unseen">/</span><span>${icon("flag")}${t("flag")}</span>`;
  return button(halves, actions.tool, { id: "tool", pressed: flagging, disabled: !!result });
}

/**
 * One place holds an activity's own button during the game, and Review after it.
 * @param {{ label: unknown, run: () => unknown, action: string } | null | false} own
 * @param {string} [look]
 */
function coachButton(own, look) {
  const label = html`${icon("review")}${t("review")}`;
  const shown = may("review") ? { label, run: actions.review, action: "review" } : own;
  return shown
    ? button(shown.label, shown.run, { id: "coach", look, action: shown.action })
    : nothing;
}

/** @param {Offer} offer */
function reaction({ label, call }) {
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
  const [{ tools, offer }, { hint }] = [panel, state];
  const label = html`${icon("hint")}${hint?.advice && !hint.told ? t("show-hint") : t("hint")}`;
  const own = tools.includes("hint") && { label, run: actions.hint, action: "hint" };
  return html`
    ${tools.includes("flag") ? toolSwitch(panel) : nothing}
    ${coachButton(own, offer ? "before-offer" : undefined)}
    ${offer && button(words(offer.label), () => obey(offer.call), { id: "offer" })}`;
}

/** @param {MatchPanel} panel */
export function matchTools({ resign, reactions }) {
  const own = resign && {
    label: words(resign.label),
    run: () => obey(resign.call),
    action: "resign",
  };
  return html`${coachButton(own, reactions.length ? "before-reactions" : undefined)}${reactions.map(reaction)}`;
}

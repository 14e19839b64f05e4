// The buttons beside the field. Each keeps its place for the whole game.

import { html, nothing } from "lit-html";
import { t, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { obey } from "../state/session.js";
import { may, state } from "../state/state.js";
import { button, icon, iconButton } from "./parts.js";

function toolSwitch() {
  const { flagging, result } = state.screen;
  const halves = html`<span>${icon("dig")}${t("dig")}</span><span class="unseen">/</span><span>${icon("flag")}${t("flag")}</span>`;
  return button(halves, actions.tool, { id: "tool", pressed: flagging, disabled: !!result });
}

/** Hint during the game, and Review after it. */
function coachButton() {
  const { screen, hint } = state;
  const beside = screen.remote?.reactions.length ? "before-reactions" : undefined;
  const place = { id: "coach", look: screen.offer ? "before-offer" : beside };
  if (may("review")) {
    return button(html`${icon("review")}${t("review")}`, actions.review, {
      ...place,
      action: "review",
    });
  }
  const resign = screen.remote?.resign;
  if (resign) {
    return button(words(resign.label), () => obey(resign.call), { ...place, action: "resign" });
  }
  if (!screen.tools.includes("hint")) return nothing;
  const label = html`${icon("hint")}${hint?.advice && !hint.told ? t("show-hint") : t("hint")}`;
  return button(label, actions.hint, { ...place, action: "hint" });
}

/** @param {import("../engine/protocol.js").Offer} offer */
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

export function playTools() {
  const { tools, offer, remote } = state.screen;
  const offered = offer && button(words(offer.label), () => obey(offer.call), { id: "offer" });
  return html`${tools.includes("flag") ? toolSwitch() : nothing}${coachButton()}${offered}${remote?.reactions.map(reaction)}`;
}

// The hint's panel.

import { html, nothing } from "lit-html";
import { sentences, t } from "../platform/words.js";
import { adviceText, closeHint, toggleChances } from "../state/coaching.js";
import { state } from "../state/state.js";
import { button, iconButton } from "./parts.js";

const retryButton = () =>
  state.hint?.retry ? button(t("retry"), state.hint.retry, { look: "offer" }) : nothing;

/** @param {string} id */
export const chancesButton = (id) =>
  iconButton("percent", t("chances"), toggleChances, { id, pressed: state.chancesOn });

const chancesKey = () => (state.chances ? sentences(state.chances.key) : t("chances-exact"));

/** @param {import("../engine/protocol.js").PlayPanel} panel */
export function hintPanel({ tools, paused, result }) {
  const { hint, chances, chancesOn } = state;
  if (!tools.includes("hint") || paused || result || !(hint || chancesOn)) return nothing;
  const elsewhere = hint && chances ? sentences(chances.key.slice(1)) : "";
  return html`
    <section id="advice" class="notice" aria-label=${t("hint")}>
      <p>${hint ? adviceText(hint.text) : chancesKey()} ${elsewhere}</p>
      ${retryButton()}${chancesButton("chances")}${iconButton("close", t("close-hint"), closeHint)}
    </section>`;
}

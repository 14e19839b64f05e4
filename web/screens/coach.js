// The hint's panel, and a position that is being studied.

import { html, nothing } from "lit-html";
import { sentences, t, words } from "../platform/words.js";
import { closeHint, toggleChances } from "../state/coaching.js";
import { state } from "../state/state.js";
import { button, iconButton } from "./parts.js";

const retryButton = () =>
  state.hint?.retry ? button(t("retry"), state.hint.retry, { look: "offer" }) : nothing;

/** @param {string} id */
export const chancesButton = (id) =>
  iconButton("percent", t("chances"), toggleChances, { id, pressed: state.chancesOn });

export function hintPanel() {
  const { hint, chances, chancesOn, screen } = state;
  if (!screen.tools.includes("hint") || !(hint || chancesOn)) return nothing;
  return html`
    <section id="advice" class="notice" aria-label=${t("hint")}>
      <p>${hint ? sentences(hint.text) : chances ? words(chances.key) : t("chances-exact")}</p>
      ${retryButton()}${chancesButton("chances")}${iconButton("close", t("close-hint"), closeHint)}
    </section>`;
}

export const studyPanel = () => html`
  <section id="viewer" aria-label=${t("hint")}>
    <p id="verdict" aria-live="polite">${sentences(state.hint?.text ?? [])}</p>${retryButton()}
  </section>`;

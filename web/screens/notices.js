// Notices under the field, and the log that a screen reader follows.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { sentences, t, words } from "../platform/words.js";
import { dismiss } from "../state/notices.js";
import { obey } from "../state/session.js";
import { state } from "../state/state.js";
import { button, iconButton } from "./parts.js";

/** @param {import("../state/state.js").Shown} notice */
function noticeView(notice) {
  const { topic, text, offer, progress } = notice;
  const accept = () => {
    dismiss(topic);
    if (offer) return "call" in offer ? obey(offer.call) : offer.run();
  };
  const bar = html`<progress aria-label=${sentences(text)} .value=${progress}></progress>`;
  const close = iconButton("close", t("dismiss"), () => dismiss(topic));
  return html`
    <div class="notice" data-topic=${topic}>
      <p>${sentences(text)}${progress === null ? nothing : bar}</p>
      ${offer ? button(words(offer.label), accept, { look: "offer" }) : nothing}
      ${notice === state.screen.notice ? nothing : close}
    </div>`;
}

export function notices() {
  const all = state.screen.notice ? [state.screen.notice, ...state.notices] : state.notices;
  return html`<div id="notices" aria-live="polite">${repeat(all, ({ topic }) => topic, noticeView)}</div>`;
}

export const spokenLog = () => html`
  <div id="spoken" class="unseen" role="log">${repeat(
    state.spoken,
    (line) => line,
    ({ text }) => html`<p>${text}</p>`,
  )}</div>`;

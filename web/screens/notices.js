// Notices under the field, and the log that a screen reader follows.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { sentences, t, words } from "../platform/words.js";
import { dismiss } from "../state/notices.js";
import { obey, order } from "../state/session.js";
import { state } from "../state/state.js";
import { button, iconButton } from "./parts.js";

/** @type {(topic: string, text: unknown, offer: unknown, close: (() => unknown) | null) => unknown} */
const noticeView = (topic, text, offer, close) =>
  keyed(
    topic,
    html`<div class="notice" data-topic=${topic}>
      <p>${text}</p>${offer}${close ? iconButton("close", t("dismiss"), close) : nothing}
    </div>`,
  );

/** @param {import("../engine/protocol.js").Notice} notice */
function fromEngine({ topic, text, offer, progress, standing }) {
  const bar = html`<progress aria-label=${sentences(text)} .value=${progress}></progress>`;
  return noticeView(
    topic,
    [sentences(text), progress === null ? nothing : bar],
    offer && button(words(offer.label), () => obey(offer.call), { look: "offer" }),
    standing ? null : () => order("dismiss", { topic }, { quiet: true }),
  );
}

/** @param {import("../state/state.js").Shown} notice */
function fromPage({ topic, text, offer }) {
  const close = () => dismiss(topic);
  const accept = () => {
    close();
    offer?.run();
  };
  const offered = offer && button(words(offer.label), accept, { look: "offer" });
  return noticeView(topic, words(text), offered, close);
}

/** A place shows what has just happened, but not what belongs to the game that it hides. */
export function notices() {
  const { notices: own, screen, place } = state;
  const shown = screen.notices.filter(({ topic }) => !place || topic === "refusal");
  return html`<div id="notices" aria-live="polite">${own.map(fromPage)}${shown.map(fromEngine)}</div>`;
}

/** @type {WeakSet<object>} */
const written = new WeakSet();

/** A screen reader says what is added, so lines are only added, and dropped from the top. */
export function writeSpoken() {
  const log = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  for (const line of state.spoken.filter((each) => !written.has(each))) {
    written.add(line);
    log.appendChild(document.createElement("p")).textContent = line.text;
  }
  while (log.childElementCount > state.spoken.length) log.firstElementChild?.remove();
}

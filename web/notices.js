// Messages under the field, and what a screen reader hears.

import { byId, icon, make } from "./dom.js";

const HEARD_KEPT = 6;

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} topic a later notice on the same topic replaces this one
 * @param {string} text
 * @param {{ label: string, run: () => void }} [offer]
 * @returns {HTMLElement} the paragraph
 */
export function notify(topic, text, offer) {
  dismiss(topic);
  const paragraph = make("p", {}, text);
  const notice = make("div", { className: "notice" }, paragraph);
  notice.dataset.topic = topic;
  if (offer) notice.append(make("button", { className: "offer", onclick: offer.run }, offer.label));
  const close = { className: "icon", ariaLabel: "Dismiss", onclick: () => dismiss(topic) };
  notice.append(make("button", close, icon("close")));
  shown.set(topic, notice);
  byId("notices").prepend(notice);
  return paragraph;
}

/** @param {string} topic */
export function dismiss(topic) {
  const notice = shown.get(topic);
  if (notice?.contains(document.activeElement)) focusField();
  notice?.remove();
  shown.delete(topic);
}

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const log = byId("spoken");
  log.append(make("p", {}, text));
  while (log.childElementCount > HEARD_KEPT) log.firstElementChild?.remove();
}

/** For when the focused control is about to go away. */
export function focusField() {
  const paused = !byId("resume").hidden;
  const stop = paused ? byId("resume") : byId("field").querySelector('[tabindex="0"]');
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}

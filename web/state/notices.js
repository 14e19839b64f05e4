// Messages under the field, and what a screen reader hears.

import { state, update } from "./state.js";

/** @import { Message } from "../engine/protocol.js" */
/** @import { Shown } from "./state.js" */

const HEARD_KEPT = 6;

/**
 * One of the page's own, which replaces any on the same topic. The engine's are on the screen.
 * @param {string} topic
 * @param {Message} text
 * @param {Shown["offer"]} [offer]
 */
export function notify(topic, text, offer = null) {
  const others = state.notices.filter((notice) => notice.topic !== topic);
  update({ notices: [{ topic, text, offer }, ...others] });
}

/** @param {string[]} topics */
export function dismiss(...topics) {
  update({ notices: state.notices.filter(({ topic }) => !topics.includes(topic)) });
}

/** @param {string} text */
export function announce(text) {
  if (text) update({ spoken: [...state.spoken, { text }].slice(-HEARD_KEPT) });
}

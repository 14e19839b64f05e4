// Messages under the field, and what a screen reader hears.

import { state, update } from "./state.js";

/** @import { Message } from "../engine/protocol.js" */
/** @import { Shown } from "./state.js" */

const HEARD_KEPT = 6;

/** A later notice on the same topic replaces this one. @param {Shown} notice */
export function show(notice) {
  update({ notices: [notice, ...state.notices.filter(({ topic }) => topic !== notice.topic)] });
}

/**
 * @param {string} topic
 * @param {Message} text
 * @param {Shown["offer"]} [offer]
 */
export const notify = (topic, text, offer = null) =>
  show({ topic, text: [text], offer, progress: null });

/** @param {string[]} topics */
export function dismiss(...topics) {
  update({ notices: state.notices.filter(({ topic }) => !topics.includes(topic)) });
}

/** @param {string} text */
export function announce(text) {
  if (text) update({ spoken: [...state.spoken, { text }].slice(-HEARD_KEPT) });
}

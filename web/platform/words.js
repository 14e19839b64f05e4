// Puts messages into words.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import source from "generated/messages";

/** @import { Message } from "../engine/protocol.js" */

const LANGUAGE = "en";
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/;
const DAY_MS = 86_400_000;

/** A daily board's date is the same all over the world. @param {any[]} days since 1970 began */
const DAY = ([days]) =>
  new Date(days.valueOf() * DAY_MS).toLocaleDateString(LANGUAGE, {
    dateStyle: "medium",
    timeZone: "UTC",
  });

const bundle = new FluentBundle(LANGUAGE, { useIsolating: false, functions: { DAY } });
bundle.addResource(new FluentResource(source));

/** Keeps right-to-left text from reordering the sentence around it. @param {string} text */
const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/**
 * @param {string} id
 * @param {Message["args"]} [args]
 * @returns {string}
 */
export function t(id, args = {}) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`no message ${id}`);
  /** @type {Record<string, string | number>} */
  const values = {};
  for (const [name, value] of Object.entries(args)) {
    if (typeof value === "object") values[name] = isolated(words(value));
    else values[name] = typeof value === "string" ? isolated(value) : value;
  }
  // A value that is the whole message has nothing to disturb.
  return bundle.formatPattern(pattern, values).replace(/^\u2068([^\u2068]*)\u2069$/, "$1");
}

/** @param {Message} message */
export const words = ({ id, args }) => t(id, args);

/** @param {Message[]} messages */
export const sentences = (messages) => messages.map(words).join(" ");

/** Labels that stand side by side. @param {Message[]} messages */
export const dotted = (messages) => messages.map(words).join(" · ");

/**
 * @param {string} id
 * @param {Message["args"]} [args]
 * @returns {Message}
 */
export const say = (id, args = {}) => ({ id, args });

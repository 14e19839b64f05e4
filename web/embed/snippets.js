// The HTML that embeds the game with some attributes.

import { t } from "../platform/words.js";

/** @typedef {[name: string, value: string][]} Attributes */

const SITE = new URL("./", location.href).href;

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (sign) => ENTITIES[sign]);

/** @param {Attributes} attributes */
export const addressOf = (attributes) => `${SITE}play.htm?${new URLSearchParams(attributes)}`;

/** @param {Attributes} attributes */
export function elementSnippet(attributes) {
  const written = attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  return `<script src="${escaped(SITE)}embed.js" defer></script>\n<mine-duel${written}></mine-duel>`;
}

/** @param {Attributes} attributes */
export const iframeSnippet = (attributes) =>
  `<iframe src="${escaped(addressOf(attributes))}" title="${escaped(t("page-title"))}" width="360" height="600" loading="lazy" allow="clipboard-write; web-share"></iframe>`;

// Games as links. The record rides in the fragment, so no server sees it.

import { html, nothing } from "lit-html";
import { say, sentences, t } from "../platform/words.js";
import { setStatus, statusLine } from "./parts.js";

/** @param {string} id */
async function copy(id) {
  const box = /** @type {HTMLInputElement} */ (document.getElementById(id));
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    setStatus(say("copied"));
  } catch {
    setStatus(say("copy-refused"));
  }
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} copyLabel
 * @param {string} text
 */
const copyable = (id, label, copyLabel, text) => html`
  <div class="copyable">
    <label for=${id}>${label}</label>
    <input id=${id} readonly .value=${text}>
    <button type="button" aria-label=${copyLabel} @click=${() => copy(id)}>${t("copy")}</button>
  </div>`;

/** @param {import("../engine/protocol.js").Shares} shares */
export function share({ replay, challenge, daily }) {
  const site = new URL("./", location.href).href;
  return html`
    ${daily.length ? copyable("share-result", t("share-result"), t("copy-result"), sentences(daily)) : nothing}
    ${copyable("share-replay", t("share-replay"), t("copy-replay"), `${site}#${replay}`)}
    ${copyable("share-challenge", t("share-challenge"), t("copy-challenge"), `${site}#${challenge}`)}
    ${statusLine()}`;
}

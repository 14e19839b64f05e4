// Things to send to a friend. A game rides in its link's fragment, so no server sees it.

import { html, nothing } from "lit-html";
import { say, sentences, t, words } from "../platform/words.js";
import { button, icon } from "../screens/parts.js";
import { actions } from "../state/actions.js";
import { state } from "../state/state.js";
import { ownNameBox, setStatus, statusLine } from "./parts.js";

/** @import { Share } from "../engine/protocol.js" */

/** The page's own path, since not every host has a page for the folder. @param {Share} share */
export const addressOf = ({ link }) => location.origin + location.pathname + link;

/** @param {Share} share */
const wordsOf = ({ text, picture }) => [sentences(text), picture].filter(Boolean).join("\n");

/** A picture is worth pasting. Otherwise the link alone is, wherever it goes. @param {Share} share */
const textOf = (share) =>
  share.picture ? `${wordsOf(share)}\n${addressOf(share)}` : addressOf(share);

/** @param {Share} share */
async function copy(share) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(`share-${share.kind}`));
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    setStatus(say("copied"));
  } catch {
    setStatus(say("copy-refused"));
  }
}

/** @param {Share} share */
const send = (share) =>
  navigator
    .share({ text: wordsOf(share) || undefined, url: addressOf(share) })
    .catch(({ name }) => (name === "AbortError" ? undefined : copy(share)));

/** @param {Share} share */
export function shareView(share) {
  const [id, name, text] = [`share-${share.kind}`, words(share.title), textOf(share)];
  const sender = html`${icon("share")}${t("send")}`;
  return html`
    <div class="copyable">
      <label for=${id}><b>${name}</b> <small>${words(share.about)}</small></label>
      <textarea id=${id} readonly dir="ltr" wrap="off" rows=${text.split("\n").length} .value=${text}></textarea>
      ${"share" in navigator ? button(sender, () => send(share), { name: t("send-named", { name }) }) : nothing}
      ${button(t("copy"), () => copy(share), { name: t("copy-named", { name }) })}
    </div>`;
}

/** @param {Share[]} shares */
export const share = (shares) => html`
  ${shares.map(shareView)}
  ${shares.some(({ signed }) => signed) ? ownNameBox(t("your-name"), actions.reshare) : nothing}
  <footer class=${state.dialog?.status ? nothing : "empty"}>${statusLine()}</footer>`;

// Things to send to a friend. A game rides in its link's fragment, so no server sees it.

import { html, nothing } from "lit-html";
import { say, sentences, t, words } from "../platform/words.js";
import { options } from "../screens/options.js";
import { button, icon } from "../screens/parts.js";
import { actions, openDialog } from "../state/actions.js";
import { state } from "../state/state.js";
import { ownNameBox, setStatus, statusLine } from "./parts.js";
import { pictureOf } from "./picture.js";

/** @import { Share } from "../engine/protocol.js" */
/** @import { Picture } from "./picture.js" */
/** @typedef {Pick<Share, "kind" | "text" | "picture" | "link">} Sendable */

/** The page's own path, since not every host has a page for the folder. @param {Sendable} share */
export const addressOf = ({ link }) => location.origin + location.pathname + link;

/** @param {Sendable} share */
const wordsOf = ({ text, picture }) => [sentences(text), picture].filter(Boolean).join("\n");

/** A picture is worth pasting. Otherwise the link alone is, wherever it goes. @param {Sendable} share */
const textOf = (share) =>
  share.picture ? `${wordsOf(share)}\n${addressOf(share)}` : addressOf(share);

/** @param {Sendable} share */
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

/** @type {(share: Sendable, picture?: Picture) => Promise<unknown>} */
async function send(share, picture) {
  const file = await picture?.file;
  const files = file ? [file] : [];
  // Many apps drop the address that comes with a file, but keep its text.
  const pictured = { files, text: [wordsOf(share), addressOf(share)].filter(Boolean).join("\n") };
  const plain = { text: wordsOf(share) || undefined, url: addressOf(share) };
  return navigator
    .share(files.length && navigator.canShare?.({ files }) ? pictured : plain)
    .catch(({ name }) => (name === "AbortError" ? undefined : copy(share)));
}

/** @type {(share: Sendable, picture?: Picture) => unknown} */
export function shareView(share, picture) {
  const [text, sends] = [textOf(share), "share" in navigator];
  return html`
    <div class="copyable">
      <textarea id="share-${share.kind}" aria-label=${t("share-link")} readonly dir="ltr" wrap="off" rows=${text.split("\n").length} .value=${text}></textarea>
      ${button(t("copy"), () => copy(share), { look: sends ? undefined : "primary" })}
      ${sends ? button(html`${icon("share")}${t("share")}`, () => send(share, picture), { id: "send", look: "primary" }) : nothing}
    </div>`;
}

/** @param {{ shares: Share[], chosen: number, pictured: boolean }} sheet */
export function share(sheet) {
  const { shares, chosen, pictured } = sheet;
  const shown = shares[chosen];
  const kinds = shares.map(({ title, about }, at) => ({ value: `${at}`, label: title, about }));
  const picture = pictured ? pictureOf(state.screen, shown.spoils) : undefined;
  const pick = (/** @type {string} */ at) => openDialog("share", { ...sheet, chosen: +at });
  const choice = html`<div class="menu" role="radiogroup" aria-label=${t("share-what")}>${options("share", kinds, `${chosen}`, pick)}</div>`;
  return html`
    ${picture?.canvas}
    ${shares.length > 1 ? choice : html`<p class="aside">${words(shown.about)}</p>`}
    ${shown.signed ? ownNameBox(t("your-name"), actions.reshare) : nothing}
    <footer>${statusLine()}${shareView(shown, picture)}</footer>`;
}

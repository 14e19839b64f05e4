// Games as links. The record rides in the fragment, so no server sees it.

import { ask, onRefusal } from "./ask.js";
import { openDialog } from "./dialogs.js";
import { byId, setText } from "./dom.js";
import { notify } from "./notices.js";
import { askWithProfile } from "./profile.js";
import { sentence } from "./words.js";

const LONGEST = 500_000;

/**
 * @param {string} record
 * @param {string} id the game's, if it was played here
 */
export async function openShare(record, id) {
  const { replay, challenge } = await ask("share", { record });
  const { daily } = await askWithProfile("standing", { record, id });
  const site = new URL("./", location.href).href;
  const texts = {
    result: daily?.text,
    replay: `${site}#${replay}`,
    challenge: `${site}#${challenge}`,
  };
  for (const [name, text] of Object.entries(texts)) {
    const box = byId(`share-${name}`, HTMLInputElement);
    byId(`share-${name}-part`).hidden = !text;
    box.value = text ?? "";
    byId(`copy-${name}`).onclick = () => copy(box);
  }
  setText(byId("share-status"), "");
  openDialog("share");
}

/** @param {HTMLInputElement} box */
async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    setText(byId("share-status"), "Copied.");
  } catch {
    setText(
      byId("share-status"),
      "This browser would not copy it. It is selected for you to copy.",
    );
  }
}

/**
 * Opens the link in the address, now and whenever it changes.
 * @param {import("./table.js").Table} table
 * @param {import("./review.js").Review} review
 */
export function followLinks(table, review) {
  async function follow() {
    const link = location.hash.slice(0, LONGEST);
    if (link.length < 2) return;
    const forget = () => {
      if (location.hash.startsWith(link))
        history.replaceState(null, "", location.pathname + location.search);
    };
    const { kind, screen } = await ask("follow", { link }).catch(
      onRefusal(({ message }) => {
        notify("refusal", sentence(message));
        return {};
      }),
    );
    // A reload should show a replay again, but not begin a challenge again.
    if (kind === "replay") return review.open(screen, "", 0).addEventListener("abort", forget);
    if (kind) table.replace(screen, undefined, "A challenge: the same field, from the same start.");
    forget();
  }
  addEventListener("hashchange", follow);
  follow();
}

// Unfinished games, to go on with, and finished ones, to review.

import { html } from "lit-html";
import { dotted, t, words } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { closeDialog } from "../state/actions.js";
import { obey } from "../state/session.js";

/** @param {import("../engine/protocol.js").Entry} entry */
function entryView({ standing, about, call }) {
  const open = () => {
    closeDialog();
    obey(call);
  };
  return button(html`${dotted(standing)}<small>${words(about)}</small>`, open, { look: "entry" });
}

/** @param {import("../engine/protocol.js").PastGames} games */
export const pastGames = ({ entries, limits }) => html`
  <div id="games">${entries.length ? entries.map(entryView) : t("no-games")}</div>
  <p class="aside">${words(limits)}</p>`;

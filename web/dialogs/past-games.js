// Unfinished games, to go on with, and finished ones, to review.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { dotted, t, words } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { openDialog } from "../state/actions.js";
import { takeUp } from "../state/places.js";
import { order } from "../state/session.js";

/** @param {import("../engine/protocol.js").Entry} entry */
function entryView({ standing, about, call }) {
  return button(html`${dotted(standing)}<small>${words(about)}</small>`, () => takeUp(call), {
    look: "entry",
  });
}

/** @param {number} page */
export async function openPastGames(page) {
  const games = await order("past_games", { page });
  if (games) openDialog("past-games", games);
}

/** @type {(page: number, pages: number) => unknown} */
const turning = (page, pages) => html`
  <div class="pair">
    ${button(t("newer-games"), () => openPastGames(page - 1), { disabled: !page })}
    ${button(t("older-games"), () => openPastGames(page + 1), { disabled: page + 1 === pages })}
  </div>`;

/** Each page is a new list, so that it begins at its top. @param {import("../engine/protocol.js").PastGames} games */
export const pastGames = ({ entries, page, pages, limits }) =>
  keyed(
    page,
    html`
      <div id="games">${entries.length ? entries.map(entryView) : t("no-games")}</div>
      ${pages > 1 ? turning(page, pages) : nothing}
      <p class="aside">${words(limits)}</p>`,
  );

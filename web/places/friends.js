// Friends: every invitation and match, and the ways to begin another.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { dotted, say, t, words } from "../platform/words.js";
import { button, icon } from "../screens/parts.js";
import { chooseFor } from "../state/actions.js";
import { invite } from "../state/distance.js";
import { takeUp, uncover } from "../state/places.js";
import { ask, obey, refusalIn } from "../state/session.js";
import { panelOf, state, update } from "../state/state.js";
import { mayNotify, wantNotifications } from "../state/summons.js";
import { badge, tile } from "./parts.js";

/** @import { MatchRow, Message, Offer } from "../engine/protocol.js" */

/** @param {Message} [status] */
const setStatus = (status) => update({ place: state.place && { ...state.place, status } });

/** @type {(offer: Offer, row: MatchRow) => unknown} */
function offerView({ label, call }, { name }) {
  const run = () => obey(call).then(state.place?.renew);
  const action = ["resign", "claim"].includes(call.op) ? call.op : undefined;
  return button(words(label), run, { action, name: dotted([label, name]) });
}

/** @param {MatchRow} row */
function rowView(row) {
  const { match, name, lines, scores, seat, turn, waits, call, offers } = row;
  const [initial] = words(name).replace(/\p{Cf}/gu, "");
  const picture =
    seat === null
      ? badge("invite")
      : html`<span class="token" data-side=${1 - seat} aria-hidden="true">${initial}</span>`;
  return html`
    <li class=${waits ? "waits" : nothing}>
      <button type="button" class="tile" data-match=${match} ?data-your-turn=${turn} @click=${() => (seat === null ? obey : takeUp)(call)}>
        ${picture}<span class="lines"><b><bdi>${words(name)}</bdi></b> <small>${dotted(lines)}</small></span>
        <span class="scores">${scores.join("–")}</span>
      </button>
      <div class="row">${offers.map((offer) => offerView(offer, row))}</div>
    </li>`;
}

async function openPasted() {
  const box = /** @type {HTMLInputElement} */ (document.querySelector("#paste input"));
  try {
    await ask("paste_invitation", { text: box.value });
    box.value = "";
    setStatus();
    if (panelOf("match") && !state.screen.home.friends?.sheet) uncover();
  } catch (error) {
    setStatus(refusalIn(error).reason);
  }
}

const pasting = () => html`
  <div id="paste">
    <input aria-label=${t("paste-invitation")} placeholder=${t("paste-invitation")} autocomplete="off" autocapitalize="off" spellcheck="false"
      @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && openPasted()}>
    ${button(t("open"), openPasted)}
  </div>`;

function notifying() {
  /** @param {{ target: HTMLInputElement }} event */
  const onChange = async ({ target }) =>
    setStatus((await wantNotifications(target.checked)) ? undefined : say("notify-refused"));
  const box = html`<label class="setting">${t("notify")}<input type="checkbox" .checked=${live(state.settings.notify)} @change=${onChange}></label>`;
  return html`${mayNotify() ? box : nothing}<p class="aside">${t("notify-about")} ${t("friends-slow")}</p>`;
}

/** @param {MatchRow[] | null} rows */
export function friends(rows) {
  const [{ invites }, status] = [state.screen.home, state.place?.status];
  const distant = {
    picture: badge("invite"),
    title: t("friends-invite"),
    about: rows?.length ? "" : t("friends-about"),
  };
  const here = { picture: badge("friends"), title: t("friends-here"), about: t("about-friend") };
  const listed = html`<ul id="matches" class="stack" aria-label=${t("friends-matches")}>${repeat(rows ?? [], ({ match }) => match, rowView)}</ul>`;
  return html`
    <div class="columns">
      <div class="stack">
        ${invites ? tile({ ...distant, end: icon("on") }, invite, { action: "invite", loud: !rows?.[0]?.waits }) : nothing}
        ${rows?.length ? listed : nothing}
      </div>
      <div class="stack">
        ${invites ? pasting() : html`<p class="aside">${t("distance-off")}</p>`}
        <p id="place-status" role="status">${status && words(status)}</p>
        ${tile({ ...here, end: icon("on") }, () => chooseFor("2"), { id: "for-two" })}
        ${rows?.length ? notifying() : nothing}
      </div>
    </div>`;
}

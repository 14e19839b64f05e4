// The two sheets of a duel at a distance: the host's, with the link, and the friend's.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { until } from "lit-html/directives/until.js";
import { say, sentences, t, words } from "../platform/words.js";
import { options } from "../screens/options.js";
import { button } from "../screens/parts.js";
import { join } from "../state/distance.js";
import { obey, order } from "../state/session.js";
import { state } from "../state/state.js";
import { ownNameBox, statusLine } from "./parts.js";
import { addressOf, shareView } from "./share.js";

/** @import { Inviting } from "../engine/protocol.js" */

/** @param {string} address */
const code = (address) =>
  import("./qr.js").then(
    ({ qrCode }) => qrCode(address, t("invitation-code")),
    () => nothing,
  );

const ownName = () => ownNameBox(t("your-name-shown"));

/** @param {Inviting} sheet */
const progress = ({ says, retry }) => html`
  <p role="status">${sentences(says)}</p>
  ${retry ? button(words(retry.label), () => obey(retry.call), { look: "primary" }) : nothing}`;

/** The name and the terms are in the link, so they come before it. @param {Inviting} sheet */
function terms({ match, field, fields, limit, limits, bombs, bombOptions }) {
  const set = (/** @type {object} */ change) =>
    order("set_terms", { match, field, limit: +limit, bombs, ...change }, { quiet: true });
  const time = html`
    <div role="radiogroup" class="menu" aria-labelledby="menu-limit">
      <h3 id="menu-limit">${t("choose-limit")}</h3>${options("limit", limits, limit, (to) => set({ limit: +to }))}
    </div>`;
  const arms = html`
    <div role="radiogroup" class="menu" aria-label=${t("choose-bombs")}>
      ${options("bombs", bombOptions, bombs, (to) => set({ bombs: to }))}
    </div>`;
  return html`
    ${ownName()}
    <div role="radiogroup" class="menu" aria-label=${t("choose-field")}>
      ${options("field", fields, field, (to) => set({ field: to }))}
    </div>
    ${bombOptions.length ? arms : nothing}
    ${limits.length ? time : nothing}`;
}

export function invitation() {
  const sheet = state.screen.home.friends?.sheet;
  if (sheet?.kind !== "invite") return nothing;
  const { match, link, privacy } = sheet;
  if (!link) return html`${progress(sheet)}<p class="aside">${words(privacy)}</p>`;
  const share = { kind: "invitation", text: [say("invitation-text")], picture: "", link };
  const address = addressOf(share);
  return html`
    ${terms(sheet)}
    <p class="aside">${t("invitation-about")}</p>
    <div class="invitation" data-invitation=${address}>${shareView(share)}</div>
    ${statusLine()}
    <div class="waiting">
      <div>${progress(sheet)}</div>
      <div class="code">${guard([address], () => until(code(address)))}</div>
    </div>
    <p class="aside">${words(privacy)}</p>
    ${button(t("withdraw"), () => order("walk_away", { match }))}`;
}

export function joining() {
  const sheet = state.screen.home.friends?.sheet;
  if (sheet?.kind !== "join") return nothing;
  const [from, ...rest] = sheet.says;
  return html`
    <p class="lead">${words(from)}</p><p>${sentences(rest)}</p>
    ${ownName()}<p class="aside">${words(sheet.privacy)}</p>
    <footer>${button(t("join"), join, { action: "join", look: "primary", autofocus: true })}</footer>`;
}

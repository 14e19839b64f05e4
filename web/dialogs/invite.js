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

/** @param {string} address */
const code = (address) =>
  import("./qr.js").then(
    ({ qrCode }) => qrCode(address, t("invitation-code")),
    () => nothing,
  );

const ownName = () => ownNameBox(t("your-name-shown"));

export function invitation() {
  const { home, notices } = state.screen;
  const sheet = home.friend?.sheet;
  if (sheet?.kind !== "invite") return html`<p role="status">${t("relays-connecting")}</p>`;
  const { link, says, privacy, field, fields } = sheet;
  const retry = notices.find(({ topic }) => topic === "relays")?.offer;
  const share = {
    kind: "invitation",
    title: say("invitation"),
    about: say("invitation-about"),
    text: [say("invitation-text")],
    picture: "",
    link,
    signed: true,
    spoils: false,
  };
  const address = addressOf(share);
  // The name and the field are in the link, so they come before it.
  return html`
    ${ownName()}
    <div role="radiogroup" class="menu" aria-label=${t("choose-field")}>
      ${options("field", fields, field, (field) => order("set_field", { field }))}
    </div>
    <p class="aside">${words(share.about)}</p>
    <div class="invitation" data-invitation=${address}>${shareView(share)}</div>
    ${statusLine()}
    <div class="waiting">
      <div>
        <p role="status">${sentences(says)}</p>
        ${retry ? button(words(retry.label), () => obey(retry.call), { look: "primary" }) : nothing}
      </div>
      <div class="code">${guard([address], () => until(code(address)))}</div>
    </div>
    <p class="aside">${words(privacy)}</p>
    ${button(t("withdraw"), () => order("walk_away", {}))}`;
}

export function joining() {
  const sheet = state.screen.home.friend?.sheet;
  if (sheet?.kind !== "join") return nothing;
  const [from, ...rest] = sheet.says;
  return html`
    <p class="lead">${words(from)}</p><p>${sentences(rest)}</p>
    ${ownName()}<p class="aside">${words(sheet.privacy)}</p>
    <footer>${button(t("join"), join, { action: "join", look: "primary", autofocus: true })}</footer>`;
}

// The two sheets of a duel at a distance: the host's, with the link, and the friend's.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { until } from "lit-html/directives/until.js";
import { say, sentences, t, words } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { join } from "../state/distance.js";
import { obey, order } from "../state/session.js";
import { state } from "../state/state.js";
import { nameBox, options, statusLine } from "./parts.js";
import { addressOf, shareView } from "./share.js";

/** @import { Remote } from "../engine/protocol.js" */

/** @param {string} address */
const code = (address) =>
  import("./qr.js").then(
    ({ qrCode }) => qrCode(address, t("invitation-code")),
    () => nothing,
  );

/** @param {Remote} remote */
const privacyLine = ({ privacy }) => html`<p class="aside">${privacy && words(privacy)}</p>`;

const ownName = () => html`<div class="pair">${nameBox(t("your-name-shown"), "firstName")}</div>`;

export function invitation() {
  const { remote, notice } = state.screen;
  if (remote?.stage !== "inviting") return html`<p role="status">${t("relays-connecting")}</p>`;
  const { link, leave, field, fields } = remote;
  const retry = notice?.topic === "relays" && notice.offer;
  const share = {
    kind: "invitation",
    title: say("invitation"),
    about: say("invitation-about"),
    text: [say("invitation-text")],
    picture: "",
    link,
    signed: true,
  };
  const address = addressOf(share);
  // The name and the field are in the link, so they come before it.
  return html`
    ${ownName()}
    <div role="radiogroup" class="menu" aria-label=${t("choose-field")}>
      ${options("field", fields, field, (field) => order("set_field", { field }))}
    </div>
    <div class="invitation" data-invitation=${address}>${shareView(share)}</div>
    ${statusLine()}
    <div class="waiting">
      <div>
        <p role="status">${sentences(remote.says)}</p>
        ${retry ? button(words(retry.label), () => obey(retry.call), { look: "primary" }) : nothing}
      </div>
      <div class="code">${guard([address], () => until(code(address)))}</div>
    </div>
    ${privacyLine(remote)}
    ${leave ? button(words(leave.label), () => obey(leave.call)) : nothing}`;
}

export function joining() {
  const { remote } = state.screen;
  if (remote?.stage !== "offered") return nothing;
  const [from, ...rest] = remote.says;
  return html`
    <p class="lead">${words(from)}</p><p>${sentences(rest)}</p>
    ${ownName()}${privacyLine(remote)}
    <footer>${button(t("join"), join, { action: "join", look: "primary", autofocus: true })}</footer>`;
}

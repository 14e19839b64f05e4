// Shows whichever place the state names.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { embedded } from "../platform/host.js";
import { t } from "../platform/words.js";
import { notices } from "../screens/notices.js";
import { iconButton } from "../screens/parts.js";
import { uncover } from "../state/places.js";
import { state } from "../state/state.js";
import { daily } from "./daily.js";
import { friends } from "./friends.js";
import { learn } from "./learn.js";
import { you } from "./you.js";

const waiting = () => html`<label>${t("loading")} <progress></progress></label>`;

/** @type {Record<string, [title: string, view: (data: any) => unknown]>} */
const PLACES = {
  daily: ["daily", (data) => (data ? daily(data) : waiting())],
  learn: ["learn", (data) => (data ? learn(data) : waiting())],
  friends: ["place-friends", friends],
  you: [embedded ? "menu" : "place-you", you],
};

export function place() {
  if (!state.place) return nothing;
  const { name, data } = state.place;
  const [title, view] = PLACES[name];
  return keyed(
    name,
    html`
      <main id="place" data-name=${name}><div class="sheet">
        <header><h1 tabindex="-1">${t(title)}</h1>${embedded ? iconButton("close", t("close"), uncover) : nothing}</header>
        ${notices()}${view(data)}
      </div></main>`,
  );
}

// The way to each of the five places.

import { html, nothing } from "lit-html";
import { t } from "../platform/words.js";
import { places } from "../state/places.js";
import { panelOf, state } from "../state/state.js";
import { icon } from "./parts.js";

/** @type {[name: keyof typeof places, symbol: string, label: string][]} */
const PLACES = [
  ["play", "mine", "place-play"],
  ["daily", "daily", "daily"],
  ["learn", "learn", "learn"],
  ["friends", "friends", "place-friends"],
  ["you", "you", "place-you"],
];
/** Where an activity belongs. @type {Record<string, string>} */
const HOMES = { study: "learn", rush: "learn", editor: "learn", match: "friends" };

export function navigation() {
  const { home, panel } = state.screen;
  const current =
    state.place?.name ?? (panelOf("study")?.daily ? "daily" : HOMES[panel.kind]) ?? "play";
  const shown = state.place ? null : panelOf("match")?.match;
  const waiting = home.friends?.waiting.filter((match) => match !== shown).length;
  /** @type {Record<string, string | false>} */
  const badges = {
    daily: state.confirmed && !home.dailyPlayed && "",
    friends: !!waiting && `${waiting}`,
  };
  const badge = (/** @type {string} */ name) =>
    typeof badges[name] === "string" ? html`<b class="marked">${badges[name]}</b>` : nothing;
  return html`<nav id="places" aria-label=${t("places")}>${PLACES.map(
    ([name, symbol, label]) => html`
      <button type="button" data-place=${name}
        aria-current=${name === current ? "page" : nothing} @click=${() => places[name]()}>${icon(symbol)}${t(label)}${badge(name)}</button>`,
  )}</nav>`;
}

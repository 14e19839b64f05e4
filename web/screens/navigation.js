// The way to each of the five places.

import { html, nothing } from "lit-html";
import { t } from "../platform/words.js";
import { places } from "../state/places.js";
import { state } from "../state/state.js";
import { icon } from "./parts.js";

/** @type {[name: keyof typeof places, symbol: string, label: string][]} */
const PLACES = [
  ["play", "mine", "place-play"],
  ["daily", "daily", "daily"],
  ["learn", "learn", "learn"],
  ["friends", "friends", "place-friends"],
  ["you", "you", "place-you"],
];
const LEARNING = ["study", "rush", "editor"];

export function navigation() {
  const { home, panel } = state.screen;
  const current = state.place?.name ?? (LEARNING.includes(panel.kind) ? "learn" : "play");
  const marked = [
    state.confirmed && !home.dailyPlayed && "daily",
    home.friend && panel.kind !== "match" && "friends",
  ];
  return html`<nav id="places" aria-label=${t("places")}>${PLACES.map(
    ([name, symbol, label]) => html`
      <button type="button" data-place=${name} class=${marked.includes(name) ? "marked" : nothing}
        aria-current=${name === current ? "page" : nothing} @click=${() => places[name]()}>${icon(symbol)}${t(label)}</button>`,
  )}</nav>`;
}

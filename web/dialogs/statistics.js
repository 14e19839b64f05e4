// Shows the engine's statistics, and clears them after asking.

import { html, nothing } from "lit-html";
import { t, words } from "../platform/words.js";
import { timesChart } from "../screens/charts.js";
import { button, icon, iconButton } from "../screens/parts.js";
import { openDialog } from "../state/actions.js";
import { takeUp } from "../state/places.js";
import { order } from "../state/session.js";

/** @import { BestTime, Card, Listing, Statistics } from "../engine/protocol.js" */

/** @param {BestTime} best */
function bestView({ text, call }) {
  const watch = () => call && takeUp(call);
  return html`<li>${icon("cup")}<span>${words(text)}</span>${call ? iconButton("play", t("watch", { time: text }), watch) : nothing}</li>`;
}

/** @param {Card} card */
const cardView = ({ name, figures, bests, times, caption }) => html`
  <div class="tally">
    <h4>${words(name)}</h4>
    <dl>${figures.map((f) => html`<div><dt>${words(f.name)}</dt><dd>${words(f.value)}</dd></div>`)}</dl>
    ${bests.length ? html`<ol aria-label=${t("best-times")}>${bests.map(bestView)}</ol>` : nothing}
    ${caption ? html`${timesChart(times)}<p class="aside">${words(caption)}</p>` : nothing}
  </div>`;

/** @param {Listing} listing */
const listingView = ({ heads, rows }) => html`
  <table>
    <thead><tr>${heads.map((head) => html`<th scope="col">${words(head)}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ({ name, counts }) =>
        html`<tr><th scope="row">${words(name)}</th>${counts.map((n) => html`<td>${n}</td>`)}</tr>`,
    )}</tbody>
  </table>`;

/** @param {Statistics & { asking?: boolean }} data */
export function statistics(data) {
  const ask = (/** @type {boolean} */ asking) => openDialog("statistics", { ...data, asking });
  const clear = async () => openDialog("statistics", (await order("clear_statistics", {})) ?? data);
  const question = html`
    <div role="alert">
      <p>${t("clear-question")}</p>
      <div class="pair">
        ${button(t("clear-yes"), clear)}
        <button type="button" autofocus @click=${() => ask(false)}>${t("clear-no")}</button>
      </div>
    </div>`;
  const classic = html`<h3>${t("game-classic")}</h3><div id="statistics-fields">${data.cards.map(cardView)}</div>`;
  if (!data.cards.length && !data.listings.length) return html`<p>${t("statistics-empty")}</p>`;
  return html`
    ${data.listings.map(listingView)}${data.cards.length ? classic : nothing}
    <p class="aside">${t("statistics-note")}</p>
    ${data.asking ? question : button(t("clear-statistics"), () => ask(true))}`;
}

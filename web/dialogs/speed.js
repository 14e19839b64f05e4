// The speed coach's report on one game, and its trends over the last few.

import { html, nothing, svg } from "lit-html";
import { t, words } from "../platform/words.js";
import { paceChart, timesChart } from "../screens/charts.js";
import { button, icon } from "../screens/parts.js";
import { closeDialog } from "../state/actions.js";
import { point } from "../state/coaching.js";
import { takeUp } from "../state/places.js";
import { state } from "../state/state.js";
import { goTo } from "../state/stepping.js";

/** @import { Slice, Speed, Stall, Trend } from "../engine/protocol.js" */

const working = () =>
  html`<label class="aside">${t("speed-working")} <progress></progress></label>`;

/** @param {Slice} slice */
const sliceView = ({ name, time, share }) => html`
  <div .style=${`--share: ${share}`}><dt>${words(name)}</dt><dd>${words(time)}</dd></div>`;

/** @param {Stall} stall */
function stallView(stall) {
  async function show() {
    closeDialog();
    await goTo(stall.index);
    point(stall);
  }
  return button(html`<span>${words(stall.title)}</span>${icon("on")}`, show);
}

/** @param {Speed} speed */
function map({ heat, mines }) {
  const { cols, rows } = state.screen.board;
  const at = (/** @type {number} */ square) => `${square % cols} ${Math.floor(square / cols)}`;
  const warm = heat.map((share, square) =>
    share
      ? svg`<path class="heat" d="M${at(square)}h1v1h-1z" opacity=${share ** 0.75} />`
      : nothing,
  );
  const dots = mines.map((square) => `M${at(square)}m.5 .5h.0001`).join("");
  return html`<svg id="speed-map" viewBox="0 0 ${cols} ${rows}" aria-hidden="true"><rect width=${cols} height=${rows} />${warm}<path class="mines" d=${dots} /></svg>`;
}

/** @param {Speed | null} report */
export function speed(report) {
  if (!report) return working();
  const { verdict, drill, race, parts, stalls, pace, fastest, clicks } = report;
  return html`
    <p id="speed-verdict">${words(verdict)}</p>
    ${button(words(drill.label), () => takeUp(drill.call), { id: "speed-drill", look: "primary" })}
    <h3>${t("speed-parts")}</h3>
    <dl class="ledger" id="speed-parts">${parts.map(sliceView)}</dl>
    <h3>${t("speed-stalls")}</h3>
    <div id="speed-stalls">${stalls.map(stallView)}</div>
    <h3>${t("speed-map")}</h3>${map(report)}
    ${pace.some(Boolean) ? html`<h3>${words(fastest)}</h3><div id="speed-pace">${paceChart(pace)}</div>` : nothing}
    <h3>${t("speed-clicks")}</h3>
    <dl class="ledger">${clicks.map(({ name, value }) => html`<div><dt>${words(name)}</dt><dd>${t("number", { count: value })}</dd></div>`)}</dl>
    ${race ? button(words(race.label), () => takeUp(race.call), { id: "speed-race" }) : nothing}
    <p class="aside">${t("speed-method")}</p>`;
}

/** @param {Trend} trend */
const trendView = ({ name, times, latest, drill }) => html`
  <li>
    <span>${words(name)}<b>${words(latest)}</b></span>
    <i>${times.length > 1 ? timesChart(times) : nothing}</i>
    ${button(t("drill"), () => takeUp(drill.call), { name: words(drill.label) })}
  </li>`;

/** @param {Trend[] | null} all */
export function trends(all) {
  if (!all) return working();
  return html`
    <p class="aside">${t(all.some(({ times }) => times.length) ? "speed-trends" : "speed-trends-empty")}</p>
    <ul id="trend-list">${all.map(trendView)}</ul>`;
}

// The bar above the field: who is to move, the scores, the mines left and the clock.

import { html, nothing } from "lit-html";
import { t, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { clock } from "../state/session.js";
import { may, panelOf, state } from "../state/state.js";
import { icon, iconButton } from "./parts.js";
import { seatView, tug } from "./seats.js";

export function clockText() {
  const { running, ms, limit } = state.screen.bar.clock;
  const spent = running && state.confirmed ? clock.ms : ms;
  const whole = limit ? Math.ceil(Math.max(limit - spent, 0) / 1000) : Math.floor(spent / 1000);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

function headline() {
  if (state.engine === "loading") {
    return html`<label>${t("loading")} <progress id="progress" .value=${state.progress}></progress></label>`;
  }
  if (state.awaitingNumpy && state.screen.phase === "wait") {
    return html`<label>${t("loading-master")} <progress></progress></label>`;
  }
  const { bar, panel } = state.screen;
  const [text, result] = [words(bar.headline), "result" in panel ? panel.result : null];
  return html`<h2 id="message" tabindex="-1" data-tone=${result?.tone ?? nothing} .style=${`--letters: ${text.length}`}>${text}</h2>`;
}

/**
 * @param {string} id
 * @param {string} name
 * @param {unknown} before
 * @param {unknown} value
 * @param {unknown} [after]
 */
const meter = (id, name, before, value, after) => html`
  <p class="meter" id="${id}-meter" title=${name}>
    ${before}<span class="unseen">${name}</span><b id=${id}>${value}</b>${after}
  </p>`;

function meters() {
  const [{ left, clock }, play] = [state.screen.bar, panelOf("play")];
  const more = { id: "pause", pressed: play?.paused, disabled: !may("pause") };
  const pause =
    play?.tools.includes("pause") && iconButton("pause", t("pause"), actions.pause, more);
  return html`
    ${meter("left", t("mines-left"), icon("mine"), left)}
    ${clock.shown ? meter("clock", t("time"), pause ? nothing : icon("clock"), clockText(), pause || nothing) : nothing}`;
}

/** What stands under the headline: the tug of war, or whatever else tells how the game is going. */
function progress() {
  const { bar } = state.screen;
  const { seats, goal, best } = bar;
  const unseenGoal = goal ? html`<p id="goal" class="unseen">${words(goal)}</p>` : nothing;
  if (seats[0]?.needed) return [tug(bar), unseenGoal];
  if (seats.length) return html`<div id="meters">${meters()}</div>${unseenGoal}`;
  const record = best && meter("best", t("best-time"), icon("cup"), words(best));
  return html`<div id="aims"><p id="goal">${goal && words(goal)}</p>${record}</div>`;
}

export function bar() {
  const { seats, clock, ghost } = state.screen.bar;
  return html`
    <section id="bar" data-keys aria-label=${t("score-bar")}>
      <div id="counts" class="${seats.length ? "seated" : ""} ${clock.shown && !seats.length ? "timed" : ""}">
        <div id="words">${headline()}</div>
        ${seats.length ? seats.map(seatView) : meters()}
      </div>
      ${progress()}
      ${ghost ? html`<div id="ghost" dir="ltr" role="img" aria-label=${t("ghost-bar")}><i .style=${`--share: ${ghost.own}`}></i><i></i></div>` : nothing}
    </section>`;
}

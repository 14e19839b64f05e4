// The bar above the field: who is to move, the scores, the mines left and the clock.

import { html, nothing } from "lit-html";
import { t, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { clock } from "../state/session.js";
import { isMuted, may, panelOf, state } from "../state/state.js";
import { icon, iconButton, SIDE_SYMBOLS } from "./parts.js";

export function clockText() {
  const { running, ms } = state.screen.bar.clock;
  const whole = Math.floor((running && state.confirmed ? clock.ms : ms) / 1000);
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
  return html`<h2 id="message" data-tone=${result?.tone ?? nothing} .style=${`--letters: ${text.length}`}>${text}</h2>`;
}

/**
 * @param {import("../engine/protocol.js").Seat} seat
 * @param {number} side
 */
const seatView = ({ name, score, needed, raised, note, absent }, side) => html`
  <p class="side ${raised ? "raised" : ""} ${absent ? "absent" : ""}" id="side-${side}" data-side=${side} .style=${`--share: ${needed ? score / needed : 0}`}>
    ${icon(SIDE_SYMBOLS[side])}
    <span class="lines"><bdi id="name-${side}">${words(name)}</bdi>${note ? html`<small>${words(note)}</small>` : nothing}</span>
    <span class="score"><b>${score}</b></span>
  </p>`;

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

function status() {
  const { goal } = state.screen.bar;
  const muted = isMuted();
  return html`
    <div id="status">
      <div id="words">${headline()}${goal ? html`<p id="goal">${words(goal)}</p>` : nothing}</div>
      ${iconButton(muted ? "muted" : "sound", t("mute"), actions.mute, { id: "mute", pressed: muted })}
      ${may("choose") ? iconButton("restart", t("new-game"), actions.new, { action: "new" }) : nothing}
    </div>`;
}

export function bar() {
  const [{ seats, left, best, clock }, play] = [state.screen.bar, panelOf("play")];
  const more = { id: "pause", pressed: play?.paused, disabled: !may("pause") };
  const pause =
    play?.tools.includes("pause") && iconButton("pause", t("pause"), actions.pause, more);
  return html`
    <section id="bar" data-keys aria-label=${t("score-bar")}>
      ${status()}
      <div id="counts" class="${seats.length ? "seated" : ""} ${clock.shown ? "timed" : ""}">
        ${seats.map(seatView)}
        ${meter("left", t("mines-left"), icon("mine"), left)}
        ${best ? meter("best", t("best-time"), icon("cup"), words(best)) : nothing}
        ${clock.shown ? meter("clock", t("time"), pause ? nothing : icon("clock"), clockText(), pause || nothing) : nothing}
      </div>
    </section>`;
}

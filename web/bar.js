// The bar above the field: who is to move, the scores, the mines left and the clock.

import { byId, setText } from "./dom.js";
import { headline, isSolo, nameOf, seconds, sideName } from "./words.js";

/**
 * @param {GameScreen} screen
 * @param {Standing} standing
 */
export function drawBar(screen, { best }) {
  const { choice, scores, needed, stage, turn, winner } = screen;
  const duel = choice.game === "duel";
  const bar = byId("bar");
  bar.dataset.mode = isSolo(choice) ? "solo" : choice.game;
  setText(byId("message"), screen.caption ?? headline(screen));
  setText(byId("left"), `${screen.left}`);
  setText(byId("best"), best === null ? "–" : seconds(best));
  for (const side of [0, 1]) {
    const box = byId(`side-${side}`);
    box.classList.toggle("raised", side === (stage === "over" ? winner : turn));
    box.style.setProperty("--share", `${duel ? scores[side] / needed : 0}`);
    setText(byId(`name-${side}`), sideName(choice, side, nameOf));
    setText(byId(`score-${side}`), `${scores[side]}`);
    setText(byId(`needed-${side}`), duel ? `/${needed}` : "");
  }
}

/** @param {number} ms */
export function drawClock(ms) {
  const whole = Math.floor(ms / 1000);
  setText(byId("clock"), `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`);
}

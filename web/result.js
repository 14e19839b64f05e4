// The results card. It sits beside or below the finished field, never over it.

import { byId, setText } from "./dom.js";
import { focusField } from "./notices.js";
import { capitalised, counted, headline, isSolo, nameInline, seconds } from "./words.js";

/**
 * @param {GameScreen} screen
 * @param {Standing} standing
 */
export function summary(screen, standing) {
  const streak = standing.daily ? `. Daily streak: ${standing.daily.streak}` : "";
  return outcome(screen, standing) + (screen.assisted ? ", assisted" : "") + streak;
}

/**
 * @param {GameScreen} screen
 * @param {Standing} standing
 */
function outcome({ choice, scores, winner, elapsed, cells }, { best, newBest }) {
  if (isSolo(choice)) {
    if (winner === null) return `After ${seconds(elapsed)}`;
    const record = newBest ? ", a new best time" : best === null ? "" : `, best ${seconds(best)}`;
    return seconds(elapsed) + record;
  }
  const score = `${scores[winner ?? 0]} to ${scores[1 - (winner ?? 0)]}`;
  if (choice.level) return `${score} against ${winner ? "you" : capitalised(choice.level)}`;
  if (winner !== null && cells.includes("X")) return `${nameInline(choice, 1 - winner)} hit a mine`;
  return score;
}

/** @param {Measures} measures */
function described({ bbbv, solved, rate, clicks, efficiency }) {
  const done = solved < bbbv ? `${solved}/${bbbv}` : bbbv;
  const parts = [
    `3BV ${done}`,
    `${rate?.toFixed(2) ?? "–"} 3BV/s`,
    counted(clicks, "click"),
    `${efficiency}% efficiency`,
  ];
  return parts.map((part) => part.replace(" ", "\u00a0")).join(" · ");
}

/**
 * @param {GameScreen} screen
 * @param {Standing} standing
 */
export function drawResult(screen, standing) {
  const card = byId("result");
  const over = screen.stage === "over";
  if (!over && card.contains(document.activeElement)) focusField();
  card.hidden = !over;
  if (!over) return;
  setText(byId("result-title"), headline(screen));
  setText(byId("result-text"), summary(screen, standing));
  setText(byId("result-measures"), screen.measures ? described(screen.measures) : "");
}

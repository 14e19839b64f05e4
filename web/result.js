// The results card. It sits beside or below the finished field, never over it.

import { byId, setText } from "./dom.js";
import { focusField } from "./notices.js";
import { capitalised, headline, isSolo, nameInline, seconds } from "./words.js";

/**
 * @param {GameScreen} screen
 * @param {Standing} standing
 */
export function summary({ choice, scores, winner, elapsed, cells }, { best, newBest }) {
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
}

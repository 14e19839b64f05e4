// Shows the engine's statistics, and clears them after asking.

import { timesChart } from "./charts.js";
import { openDialog } from "./dialogs.js";
import { byId, make } from "./dom.js";
import { askWithProfile } from "./profile.js";
import { capitalised, counted, fieldName, seconds } from "./words.js";

/** @param {import("./table.js").Table} table */
export async function openStatistics(table) {
  async function draw() {
    const { fields, levels, daily } = await askWithProfile("overview", { id: table.game.slot.id });
    const none = make("p", { className: "aside" }, "No games yet.");
    byId("statistics-fields").replaceChildren(...(fields.length ? fields.map(fieldCard) : [none]));
    fillRows("statistics-levels", levels, ["wins", "losses"]);
    fillRows("statistics-daily", daily, ["games", "wins", "streak"]);
    confirming(false);
  }

  byId("clear").onclick = () => confirming(true, "clear-no");
  byId("clear-no").onclick = () => confirming(false, "clear");
  byId("clear-yes").onclick = async () => {
    await askWithProfile("clear", {});
    await Promise.all([draw(), table.game.refreshStanding()]);
    byId("clear").focus();
  };
  await draw();
  openDialog("statistics");
}

/**
 * @param {boolean} asking
 * @param {string} [focus]
 */
function confirming(asking, focus) {
  byId("clear").hidden = asking;
  byId("clear-question").hidden = !asking;
  if (focus) byId(focus).focus();
}

/**
 * @param {string} id
 * @param {Tally[]} tallies
 * @param {("games" | "wins" | "losses" | "streak")[]} columns
 */
function fillRows(id, tallies, columns) {
  const rows = tallies.map((tally) => {
    const cells = columns.map((column) => make("td", {}, `${tally[column]}`));
    return make("tr", {}, make("th", { scope: "row" }, capitalised(tally.name)), ...cells);
  });
  byId(id).replaceChildren(...rows);
}

/** @param {Tally} tally */
function fieldCard({ name, games, rate, streak, longest, fastest, times }) {
  const figures = {
    Games: games,
    Won: rate === null ? "–" : `${rate}%`,
    Streak: streak,
    Longest: longest,
  };
  const list = Object.entries(figures).map(([term, value]) =>
    make("div", {}, make("dt", {}, term), make("dd", {}, `${value}`)),
  );
  const card = make(
    "div",
    { className: "tally" },
    make("h4", {}, fieldName(name)),
    make("dl", {}, ...list),
  );
  if (fastest.length) card.append(make("p", {}, `Best: ${fastest.map(seconds).join(", ")}`));
  if (times.length > 1) {
    const span = `${seconds(times[0])} to ${seconds(times[times.length - 1])}`;
    const caption = `Last ${counted(times.length, "win")}, ${span}. Lower is faster.`;
    card.append(timesChart(times), make("p", { className: "aside" }, caption));
  }
  return card;
}

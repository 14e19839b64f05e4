// The list of games put aside, to go on with, and of finished ones, to review.

import { ask, onRefusal } from "./ask.js";
import { openDialog } from "./dialogs.js";
import { byId, make, setText } from "./dom.js";
import { MOST_RECENT, recentGames } from "./recent.js";
import * as slots from "./slots.js";
import { capitalised, counted, fieldName, headline, isSolo, seconds, sentence } from "./words.js";

/**
 * @param {import("./table.js").Table} table
 * @param {import("./review.js").Review} review
 */
export function openRecent(table, review) {
  const status = byId("recent-status");
  const unfinished = slots.shelved().map((slot) =>
    entry(slot, `Unfinished, ${counted(slot.screen.moves ?? 0, "move")}`, async () => {
      if (await table.takeFromShelf(slot.id)) byId("recent", HTMLDialogElement).close();
      else setText(status, "Another tab has that game.");
    }),
  );
  const finished = recentGames().map((game) =>
    entry(game, outcomeOf(game.screen), () =>
      ask("resume", { record: game.screen.record }).then(
        (screen) => review.open(screen, game.id),
        onRefusal(({ message }) => setText(status, sentence(message))),
      ),
    ),
  );
  byId("recent-games").replaceChildren(...unfinished, ...finished);
  setText(status, finished.length + unfinished.length ? "" : "No games yet.");
  setText(byId("recent-limit"), `Your last ${MOST_RECENT} finished games are kept on this device.`);
  openDialog("recent");
}

/** @param {GameScreen} screen */
function outcomeOf(screen) {
  const detail = isSolo(screen.choice) ? seconds(screen.elapsed) : screen.scores.join("–");
  return `${headline(screen).replace("!", "")}, ${detail}${screen.assisted ? ", assisted" : ""}`;
}

/**
 * @param {Pick<Slot, "savedAt" | "screen">} game
 * @param {string} outcome
 * @param {() => void} onclick
 */
function entry({ savedAt, screen: { choice } }, outcome, onclick) {
  const rival = choice.level
    ? ` against ${capitalised(choice.level)}`
    : choice.players === 2
      ? " for two"
      : "";
  const when = new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const kind = `${fieldName(choice.field)} ${choice.game === "duel" ? "duel" : "Classic"}${rival}`;
  return make(
    "button",
    { className: "entry", onclick },
    outcome,
    make("small", {}, `${kind} · ${when}`),
  );
}

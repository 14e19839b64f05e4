// Everything that a first move does not need.

import { engineEvents, engineIsReady } from "./ask.js";
import { exportData, importData } from "./backup.js";
import { Coach } from "./coach.js";
import { byId, onClicks } from "./dom.js";
import { openHelp } from "./help.js";
import { followLinks, openShare } from "./links.js";
import { listenToOpening } from "./opening.js";
import { openRecent } from "./recent-list.js";
import { Review } from "./review.js";
import { openStatistics } from "./statistics.js";
import { stayCurrent } from "./updates.js";
import { Viewer } from "./viewer.js";

/**
 * @param {import("./table.js").Table} table
 * @param {import("./scene.js").Scene} scene
 */
export function setUpExtras(table, scene) {
  const viewer = new Viewer(table, scene);
  const review = new Review(table, viewer);
  const coach = new Coach(table, scene);
  const importFile = byId("import-file", HTMLInputElement);

  onClicks({
    hint: () => coach.hint(),
    chances: () => coach.toggleChances(),
    "close-advice": () => coach.close(),
    "open-review": () => review.open(table.game.screen, table.game.slot.id),
    "open-share": () => openShare(table.game.screen.record, table.game.slot.id),
    "open-help": () => openHelp(table.game.screen.choice.game),
    "open-statistics": () => openStatistics(table),
    "open-recent": () => openRecent(table, review),
    export: () => exportData(table),
    import: () => importFile.click(),
  });
  importFile.addEventListener("change", async () => {
    if (importFile.files?.length) await importData(table, importFile.files[0]);
    importFile.value = "";
  });
  listenToOpening(table, viewer);
  followLinks(table, review);

  if (engineIsReady()) stayCurrent(table);
  else engineEvents.addEventListener("ready", () => stayCurrent(table), { once: true });
}

// Wires the page together. Every rule and every decision of play is the Python engine's.

import { engineEvents, engineIsReady, startEngine } from "./ask.js";
import { exportData, importData } from "./backup.js";
import { choiceInAddress, listenToMenus, showChoice } from "./choices.js";
import { setUpDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { openHelp } from "./help.js";
import { inView, reportGames, sizeToContent } from "./host.js";
import { listenToKeys } from "./keys.js";
import { listenToMouse } from "./mouse.js";
import { dismiss } from "./notices.js";
import { Scene } from "./scene.js";
import { changeSettings, settings, settingsEvents } from "./settings.js";
import { noticeNewerKeys } from "./store.js";
import { Table } from "./table.js";
import { listenToTouch } from "./touch.js";
import { stayCurrent } from "./updates.js";

const CLOCK_TICK_MS = 200;

inView().then(startEngine);
sizeToContent();
setUpDialogs();
noticeNewerKeys();

const table = new Table();
const scene = new Scene();
const { board } = scene;
const draw = () => scene.draw(table.game);

/** @type {Controls} */
const controls = {
  act(action, square) {
    if (table.act(action, square)) board.mark("pending", [square]);
  },
  press: (square) => board.mark("pressed", [square]),
  listening: () => !table.game.screen.computerToMove && table.game.screen.stage !== "over",
  flags: () => table.game.screen.choice.game === "classic",
};

table.addEventListener("game", () => {
  scene.begin(table.game.screen);
  showChoice(table.game.screen.choice);
});
table.addEventListener("change", draw);
reportGames(table);

const { choice, matches } = choiceInAddress();
await table.start(choice, matches);

for (const listen of [listenToTouch, listenToMouse]) {
  table.addEventListener("game", listen(board, controls));
}
listenToKeys(board, controls);
listenToMenus((chosen) => table.deal(chosen));
settingsEvents.addEventListener("change", draw);
engineEvents.addEventListener("ready", draw);
setInterval(() => scene.tick(table.game), CLOCK_TICK_MS);

/** @type {Record<string, () => void>} */
const buttons = {
  restart: () => table.deal(table.game.screen.choice),
  again: () => table.deal(table.game.screen.choice),
  tool: () => changeSettings({ flagging: !settings.flagging }),
  "open-help": () => openHelp(table.game.screen.choice.game),
  "open-menu": () => {
    byId("bring-back").hidden = !table.canBringBack;
  },
  "bring-back": () => {
    byId("menu", HTMLDialogElement).close();
    table.bringBack();
  },
  export: () => exportData(table),
  import: () => byId("import-file").click(),
};
for (const [id, run] of Object.entries(buttons)) byId(id).addEventListener("click", run);

const importFile = byId("import-file", HTMLInputElement);
importFile.addEventListener("change", async () => {
  if (importFile.files?.length) await importData(table, importFile.files[0]);
  importFile.value = "";
});

// By the end of a game the offer is stale. The menu still has it.
table.addEventListener("change", () => {
  if (table.game.screen.stage === "over") dismiss("undo");
});

document.addEventListener("visibilitychange", () => {
  table.game.clock.run();
  table.game.save();
});
addEventListener("pagehide", () => table.game.save());

if (engineIsReady()) stayCurrent(table);
else engineEvents.addEventListener("ready", () => stayCurrent(table), { once: true });

// Wires the page together. Every rule and every decision of play is the Python engine's.

import { engineEvents, engineIsReady, startEngine } from "./ask.js";
import { choiceInAddress, nextAfter } from "./choices.js";
import { controlsOf } from "./controls.js";
import { setUpDialogs } from "./dialogs.js";
import { byId, onClicks } from "./dom.js";
import { inView, reportGames, sizeToContent } from "./host.js";
import { listenToKeys } from "./keys.js";
import { listenToMenus, showChoice } from "./menus.js";
import { listenToMouse } from "./mouse.js";
import { dismiss, notify } from "./notices.js";
import { Scene } from "./scene.js";
import { changeSettings, settings, settingsEvents } from "./settings.js";
import { candidates } from "./slots.js";
import { noticeNewerKeys } from "./store.js";
import { Table } from "./table.js";
import { listenToTouch } from "./touch.js";

const CLOCK_TICK_MS = 200;
const EXTRAS_WAIT_MS = 400;

inView().then(startEngine);
sizeToContent();
setUpDialogs();
noticeNewerKeys();

const table = new Table();
const scene = new Scene();
const draw = () => scene.draw(table.game);

table.addEventListener("game", () => scene.begin(table.game.screen));
table.addEventListener("choice", () => showChoice(table.game.screen));
table.addEventListener("change", draw);
reportGames(table);

const { choice, matches } = choiceInAddress();
// Taking up a game waits for a lock, so meanwhile draw the one that it will most likely be.
const likeliest = candidates(matches)[0];
if (likeliest && !likeliest.paused) scene.begin(likeliest.screen);
await table.start(choice, matches);

const controls = controlsOf(table, scene);
for (const listen of [listenToTouch, listenToMouse]) {
  table.addEventListener("game", listen(scene.board, controls));
}
listenToKeys(scene.board, controls);
listenToMenus(table);
settingsEvents.addEventListener("change", draw);
setInterval(() => scene.tick(table.game), CLOCK_TICK_MS);

const dealNext = () => table.deal(nextAfter(table.game.screen.choice));
onClicks({
  restart: dealNext,
  again: dealNext,
  tool: () => changeSettings({ flagging: !settings.flagging }),
  pause: () => table.game.pause(!table.game.slot.paused),
  resume: () => table.game.pause(false),
  "open-menu": () => {
    byId("bring-back").hidden = !table.canBringBack;
  },
  "bring-back": () => {
    byId("menu", HTMLDialogElement).close();
    table.bringBack();
  },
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

// The rest would compete with Python's files, so it waits for them, but not for long.
await new Promise((done) => {
  engineEvents.addEventListener("fetched", done);
  setTimeout(done, EXTRAS_WAIT_MS);
});
await import("./extras.js").then(
  ({ setUpExtras }) => setUpExtras(table, scene),
  () =>
    notify("extras", "Part of the game could not be loaded.", {
      label: "Retry",
      run: () => location.reload(),
    }),
);

function markReady() {
  if (table.game.opened && engineIsReady()) document.documentElement.dataset.ready = "";
}
table.addEventListener("change", markReady);
engineEvents.addEventListener("ready", markReady);
markReady();

// Starts the page. Every rule and every decision is the Python engine's.

import catalog from "generated/catalog";
import { guardDoubleTaps } from "./platform/double-tap.js";
import { embedded, inView, lookOf, parameters, suitHost } from "./platform/host.js";
import { clockText } from "./screens/bar.js";
import { drawPage } from "./screens/page.js";
import { arrive } from "./state/address.js";
import { startEngine } from "./state/engine.js";
import { guesses } from "./state/first-paint.js";
import { followLanguage } from "./state/language.js";
import { memory } from "./state/session.js";
import { state, update, watch } from "./state/state.js";
import { storedSettings } from "./storage/local.js";

const CLOCK_TICK_MS = 200;
const LATER_WAIT_MS = 400;
const LATER_PATIENCE_MS = 60_000;

const { dataset } = document.documentElement;
const address = parameters();
Object.assign(state, { settings: storedSettings(), ...lookOf(address) });
guardDoubleTaps();
inView().then(startEngine);
suitHost(update);
followLanguage().then(begin, () => dispatchEvent(new Event("needs-part")));
dataset.started = "wordless";

// It may come before the later modules. You makes the offer, in place of the browser's banner.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  update({ installer: /** @type {any} */ (event) });
});

addEventListener("pointerdown", ({ pointerType }) => {
  if (pointerType !== "mouse" && !state.touched) update({ touched: true });
});

function begin() {
  dataset.started = "";
  drawGuess();
  watch(drawPage);
  arrive();
  keepTime();
  loadTheRest();
}

function drawGuess() {
  const isNamed = catalog.addressed.some((part) => part in address);
  const usual = embedded || isNamed ? {} : state.settings.usual;
  const wishes = { ...usual, field: usual?.[`${usual.game}-${usual.players}`], ...address };
  for (const screen of guesses(memory.cache, wishes, state.settings)) {
    try {
      state.screen = screen;
      return drawPage();
    } catch (error) {
      console.warn(error); // a damaged cache; the next guess will do
    }
  }
}

function keepTime() {
  let time = "";
  setInterval(() => {
    if (time !== clockText() && state.screen.bar.clock.shown) update({});
    time = clockText();
  }, CLOCK_TICK_MS);
}

/** It would compete with Python's files, so it waits for them, but not for long. */
async function loadTheRest() {
  await new Promise((done) => {
    watch(() => state.progress === 1 && done(null));
    setTimeout(done, LATER_WAIT_MS);
  });
  const stalled = new Promise((_, fail) => setTimeout(fail, LATER_PATIENCE_MS));
  const loading = import("./later.js").then((later) => {
    later.begin();
    update({ later });
  });
  await Promise.race([loading, stalled]).catch(() => dispatchEvent(new Event("needs-part")));
  update({ settled: true });
}

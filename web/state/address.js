// Links that arrive in the address, and the browser's Back.
//
// An activity above the table, a place and an open sheet each have an entry in the history. One that is left
// by a button keeps its entry for the next, since going back from a script is slow and can be lost.

import { linkInAddress, restoreAddress } from "../platform/address.js";
import { framed } from "../platform/host.js";
import { say } from "../platform/words.js";
import { closeDialog } from "./actions.js";
import { notify } from "./notices.js";
import { uncover } from "./places.js";
import { ask, order, refusalIn } from "./session.js";
import { state, watch } from "./state.js";

/** How many of our entries lie below the current one. */
let level = 0;
/** Activities that the engine has been asked to leave. */
let leaving = 0;

const openLevels = () =>
  state.screen.home.depth - leaving + (state.place ? 1 : 0) + (state.dialog ? 1 : 0);

/** Starts the session on the link in the address, and follows the history from then on. */
export async function arrive() {
  mark(history.state?.level ?? 0);
  addEventListener("popstate", onTravel);
  if (!framed) watch(addEntries);
  const link = linkInAddress();
  try {
    await ask("start", { link });
  } catch (error) {
    // What reads links is fetched later. The game does not wait for it.
    const { reason } = refusalIn(error);
    await order("start", { link: "" });
    notify("refusal", reason, { label: say("retry"), run: () => order("follow", { link }) });
  }
}

/** @param {number} now */
function mark(now) {
  level = now;
  history.replaceState({ level }, "");
}

function addEntries() {
  while (state.confirmed && level < openLevels()) history.pushState({ level: ++level }, "");
}

/** @param {PopStateEvent} event */
function onTravel({ state: entry }) {
  if (!entry) {
    mark(level + 1);
    if (linkInAddress()) uncover();
    if (linkInAddress()) order("follow", { link: linkInAddress() });
    return;
  }
  const backwards = entry.level < level && !framed;
  level = entry.level;
  restoreAddress();
  if (!backwards) return;
  if (openLevels() <= 0) return history.back();
  do leaveOne();
  while (openLevels() > level);
}

async function leaveOne() {
  if (state.dialog) return closeDialog();
  if (state.place) return uncover();
  leaving++;
  await order("leave", {}, { unless: () => !state.screen.home.depth });
  leaving--;
}

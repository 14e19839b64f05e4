// A first dig on a no-guess board is answered once the engine has found one. That can be stopped.

import { ask } from "./ask.js";
import { make } from "./dom.js";
import { dismiss, notify } from "./notices.js";

/**
 * Asks again until the search ends.
 * @param {object} request the move
 * @param {() => boolean} wanted
 * @returns {Promise<GameScreen | null>} null if it was stopped
 */
export async function searchForBoard(request, wanted) {
  let stopped = false;
  const stop = () => {
    stopped = true;
  };
  const progress = make("progress", { value: 0, ariaLabel: "Search" });
  notify("search", "Looking for a no-guess board ", { label: "Cancel", run: stop }).append(
    progress,
  );
  try {
    while (!stopped && wanted()) {
      const reply = await ask("act", request);
      if (reply.record) return stopped ? null : reply;
      progress.value = reply.searching;
    }
    return null;
  } finally {
    dismiss("search");
  }
}

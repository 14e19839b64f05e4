// Runs the engine off the page's thread. It keeps nothing that matters, so it can be replaced.

import { startPython } from "./runtime.js";
import { LoadError } from "./runtime-download.js";

/** @import { Report, Start } from "./runtime-messages.js" */

/** @param {Report} message */
const report = (message) => self.postMessage(message);

// No event tells a page that its worker has died, but the browser then frees the worker's locks.
const lock = `mineduel-worker-${Math.random()}`;
navigator.locks
  ?.request(lock, () => new Promise(() => report({ type: "alive", lock })))
  .catch(() => {}); // locks are refused where storage is blocked; the page's timer then does it

self.onmessage = async (/** @type {MessageEvent<Start>} */ { data: { fresh } }) => {
  try {
    const handle = await startPython(fresh, (fraction) => report({ type: "progress", fraction }));
    self.onmessage = (/** @type {MessageEvent<string>} */ { data }) => answer(handle, data);
    report({ type: "ready" });
  } catch (error) {
    console.error(error);
    const reason = String(error).trim().split("\n").pop();
    const message =
      error instanceof LoadError ? error.message : `Python could not start: ${reason}`;
    report({ type: "failed", message });
  }
};

/** @param {(request: string) => string} handle @param {string} request */
function answer(handle, request) {
  try {
    report({ type: "reply", text: handle(request) });
  } catch (error) {
    console.error(error); // `handle` never raises, so the interpreter itself is broken
    report({ type: "crashed" });
  }
}

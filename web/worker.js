// Runs the engine off the page's thread. It keeps nothing that matters, so it can be replaced.

import { loadNumpy, startPython } from "./runtime.js";
import { LoadError } from "./runtime-download.js";
// Named here so that all the modules are fetched at once.
import "./runtime-files.js";
import "./runtime-snapshot.js";

/** @import { Order, Report, Start } from "./runtime-messages.js" */

/** Exported so that tests and benchmarks can look inside. @type {import("pyodide").PyodideAPI} */
export let pyodide;

/** @param {Report} message */
const report = (message) => self.postMessage(message);

// No event tells a page that its worker has died, but the browser then frees the worker's locks.
const lock = `mineduel-worker-${Math.random()}`;
navigator.locks
  ?.request(lock, () => new Promise(() => report({ type: "alive", lock })))
  .catch(() => {}); // locks are refused where storage is blocked; the page's timer then does it

self.onmessage = async (/** @type {MessageEvent<Start>} */ { data: start }) => {
  try {
    pyodide = await startPython(start, (fraction) => report({ type: "progress", fraction }));
    const { handle } = pyodide.pyimport("mineduel.api");
    self.onmessage = (/** @type {MessageEvent<Order>} */ { data }) =>
      typeof data === "string" ? answer(handle, data) : provideNumpy();
    report({ type: "ready" });
  } catch (error) {
    report({ type: "failed", message: explain(error, "Python could not start") });
  }
};

async function provideNumpy() {
  try {
    await loadNumpy(pyodide);
    report({ type: "numpy", failure: null });
  } catch (error) {
    report({ type: "numpy", failure: explain(error, "numpy could not be imported") });
  }
}

/** A message for the player. @param {unknown} error @param {string} lead */
function explain(error, lead) {
  console.error(error);
  if (error instanceof LoadError) return error.message;
  return `${lead}: ${String(error).trim().split("\n").pop()}`;
}

/** @param {(request: string) => string} handle @param {string} request */
function answer(handle, request) {
  try {
    report({ type: "reply", text: handle(request) });
  } catch (error) {
    console.error(error); // `handle` never raises, so the interpreter itself is broken
    report({ type: "crashed" });
  }
}

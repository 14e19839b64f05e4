// Runs the engine off the page's thread. It keeps nothing that matters, so it can be replaced.

import { LoadError } from "./download.js";
import { fetchNumpy, importNumpy, startPython } from "./python.js";

/** @import { Order, Report, Start } from "./reports.js" */

/** Exported so that tests and benchmarks can look inside. @type {import("pyodide").PyodideAPI} */
export let pyodide;
let numpyState = /** @type {"absent" | "failed" | "loaded"} */ ("absent");

/** @param {Report} message */
const report = (message) => self.postMessage(message);

// No event tells a page that its worker has died, but the browser then frees the worker's locks.
const lock = `mineduel-worker-${Math.random()}`;
navigator.locks
  ?.request(lock, () => new Promise(() => report({ type: "alive", lock })))
  .catch(() => {}); // locks are refused where storage is blocked; the page's timer then does it

self.onmessage = async (/** @type {MessageEvent<Start>} */ { data: start }) => {
  report({ type: "progress", fraction: 0 }); // tells the page that this script has arrived
  try {
    pyodide = await startPython(start, (fraction) => report({ type: "progress", fraction }));
    const { handle } = pyodide.pyimport("mineduel.api");
    self.onmessage = (/** @type {MessageEvent<Order>} */ { data }) =>
      typeof data === "string" ? answer(handle, data) : provideNumpy();
    report({ type: "ready" });
  } catch (error) {
    report({ type: "failed", message: explain(error, "python-not-started") });
  }
};

/** @param {(request: string) => string} handle @param {string} request */
function answer(handle, request) {
  try {
    report({ type: "reply", text: handle(request) });
  } catch (error) {
    console.error(error);
    // Python outlives its own exceptions. Any other means that the interpreter is broken.
    const raised = error instanceof Error && error.name === "PythonError";
    report(raised ? { type: "raised", cause: causeOf(error) } : { type: "crashed" });
  }
}

async function provideNumpy() {
  try {
    if (numpyState !== "loaded") {
      const onBytes = () => report({ type: "fetching-numpy" });
      const archive = await fetchNumpy(numpyState === "failed", onBytes);
      report({ type: "importing-numpy" });
      importNumpy(pyodide, archive);
    }
    numpyState = "loaded";
    report({ type: "numpy", failure: null });
  } catch (error) {
    numpyState = "failed";
    report({ type: "numpy", failure: explain(error, "numpy-not-imported") });
  }
}

/** @param {unknown} error @param {string} id the message for an error that brings none */
function explain(error, id) {
  console.error(error);
  return error instanceof LoadError ? error.reason : { id, args: { cause: causeOf(error) } };
}

/** The last line, which in a traceback names the exception. @param {unknown} error */
const causeOf = (error) => String(error).trim().split("\n").pop() ?? "";

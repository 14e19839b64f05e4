// Runs the engine off the page's thread. It keeps nothing that matters, so it can be replaced.

import { Downloader, LoadError } from "./download.js";
import { addPart, fetchPart, hasTrapped, readKept, startPython } from "./python.js";

/** @import { Order, Report, Start } from "./reports.js" */

/** Exported so that tests and benchmarks can look inside. @type {import("pyodide").PyodideAPI} */
export let pyodide;
/** @type {Map<string, Promise<void>>} */
const parts = new Map();
/** Those whose last fetch failed. */
const failed = new Set();
/** Calls are answered in order, though one may wait for a part. */
let answers = Promise.resolve();

/** Nothing that Python has said since a trap can be trusted. @param {Report} message */
function report(message) {
  const trapped = pyodide && hasTrapped(pyodide);
  if (trapped) console.warn("The lean runtime trapped.");
  self.postMessage(trapped ? { type: "crashed" } : message);
}

// While Pyodide starts, a trap may reach nobody's `catch`.
self.onunhandledrejection = (event) => {
  if (!(event.reason instanceof WebAssembly.RuntimeError)) return;
  event.preventDefault();
  report({ type: "crashed" });
};

/** No event tells a page that its worker has died, but the browser then frees the worker's locks. */
function holdLock() {
  const lock = `mineduel-worker-${Math.random()}`;
  navigator.locks
    ?.request(lock, () => new Promise(() => report({ type: "alive", lock })))
    .catch(() => {}); // locks are refused where storage is blocked; the page's timer then does it
}

// The page's first message waits for its first drawing, and this need not. After a failure the
// address has a query, and every file is fetched afresh.
let kept = location.search ? undefined : readKept();

self.onmessage = async (/** @type {MessageEvent<Start>} */ { data: start }) => {
  report({ type: "progress", fraction: 0 }); // tells the page that this script has arrived
  holdLock();
  try {
    const onProgress = (/** @type {number} */ fraction) => report({ type: "progress", fraction });
    pyodide = await startPython(start, await kept, onProgress);
    kept = undefined; // tens of megabytes
    const { handle } = pyodide.pyimport("mineduel.api");
    pyodide.pyimport("_parts").await_rest();
    self.onmessage = (/** @type {MessageEvent<Order>} */ { data }) => {
      if (typeof data === "string") answers = answers.then(() => answer(handle, data));
      else provideNumpy();
    };
    report({ type: "ready" });
  } catch (error) {
    const message = explain(error, "python-not-started");
    report(
      start.whole || error instanceof LoadError ? { type: "failed", message } : { type: "crashed" },
    );
  }
};

/** @param {(request: string) => string} handle @param {string} request */
async function answer(handle, request) {
  try {
    report({ type: "reply", text: handle(request) });
  } catch (error) {
    if (/** @type {{ type?: string }} */ (error)?.type === "RestNeeded")
      return answerWithRest(handle, request);
    console.error(error);
    // Python outlives its own exceptions. Any other means that the interpreter is broken.
    const raised = error instanceof Error && error.name === "PythonError";
    report(raised ? { type: "raised", cause: causeOf(error) } : { type: "crashed" });
  }
}

/** @type {(handle: (request: string) => string, request: string) => Promise<void>} */
async function answerWithRest(handle, request) {
  try {
    await provide("rest");
  } catch (error) {
    const refusal = { kind: "load", message: explain(error, "python-not-started") };
    return report({ type: "reply", text: JSON.stringify({ error: refusal }) });
  }
  return answer(handle, request);
}

async function provideNumpy() {
  try {
    await provide("numpy");
    report({ type: "numpy", failure: null });
  } catch (error) {
    report({ type: "numpy", failure: explain(error, "numpy-not-imported") });
  }
}

/** Adds a part once. After a failure it may be asked for again. @param {"rest" | "numpy"} part */
function provide(part) {
  const add = async () => {
    const downloader = new Downloader(failed.has(part), () => report({ type: "fetching" }));
    const forNumpy = part === "numpy" && provide("rest");
    const [contents] = await Promise.all([fetchPart(part, downloader), forNumpy]);
    if (forNumpy) report({ type: "importing-numpy" });
    addPart(pyodide, part, contents);
  };
  /** @type {Promise<void>} */
  const adding =
    parts.get(part) ??
    add().catch((error) => {
      parts.delete(part);
      failed.add(part);
      throw error;
    });
  parts.set(part, adding);
  return adding;
}

/** @param {unknown} error @param {string} id the message for an error that brings none */
function explain(error, id) {
  console.error(error);
  return error instanceof LoadError ? error.reason : { id, args: { cause: causeOf(error) } };
}

/** The last line, which in a traceback names the exception. @param {unknown} error */
const causeOf = (error) => String(error).trim().split("\n").pop() ?? "";

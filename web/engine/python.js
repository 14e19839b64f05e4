// Starts Python in the worker and imports the engine.

import runtime from "generated/runtime";
import { addressOf, Downloader, LoadError, unzipped } from "./download.js";
import { fetchWasm, hasTrapped } from "./interpreter.js";
import { discardSnapshot, readSnapshot } from "./snapshot.js";

export { hasTrapped };

/** @import { PyodideAPI } from "pyodide" */
/** @import { Bytes, Snapshot } from "./snapshot.js" */
/** @typedef {Omit<Snapshot, "memory"> & { module: WebAssembly.Module, scripts: any[] }} Parts */

const { files, platform, tails, numpy } = runtime;
const LATER = { rest: tails, numpy: [numpy] };
const SCRIPTS = [files.glue, files.loader];
const WHEEL = "/lib/mineduel.whl";

/** What a later visit starts from, if the device has it. @returns {Promise<Parts & Snapshot | undefined>} */
export async function readKept() {
  const snapshot = await readSnapshot();
  if (!snapshot) return undefined;
  try {
    const imports = SCRIPTS.map((file) => import(addressOf(file)));
    const [module, ...scripts] = await Promise.all([
      WebAssembly.compile(snapshot.wasm),
      ...imports,
    ]);
    return { ...snapshot, module, scripts };
  } catch {
    return undefined; // the download will name the cause
  }
}

/**
 * From what was kept if that is sound, and otherwise from the beginning.
 * @param {import("./reports.js").Start} start
 * @param {Awaited<ReturnType<typeof readKept>>} kept
 * @param {(fraction: number) => void} onProgress
 */
export async function startPython({ fresh, wary, whole }, kept, onProgress) {
  // A snapshot has the lean module's blanked tables, which the whole one would read.
  if (kept && !wary && !whole) {
    onProgress(1);
    const restored = await boot(kept, { _loadSnapshot: kept.memory }).catch(console.warn);
    if (restored) return restored;
  }
  if ((kept || wary) && !whole) await discardSnapshot();
  return boot(await download(fresh, onProgress, whole), {});
}

/** With the memory of a Python that has rehearsed a first move. @returns {Promise<Snapshot>} */
export async function makeSnapshot() {
  const parts = await download(false, () => {}, false);
  const pyodide = await boot(parts, { _makeSnapshot: true });
  pyodide.runPython("import _parts, mineduel.api.rehearsal; mineduel.api.rehearsal.rehearse()");
  const memory = /** @type {Bytes} */ (pyodide.makeMemorySnapshot());
  if (hasTrapped(pyodide)) throw new WebAssembly.RuntimeError();
  return { ...parts, memory };
}

/**
 * @param {keyof typeof LATER} part
 * @param {Downloader} downloader
 */
export const fetchPart = (part, downloader) =>
  Promise.all(LATER[part].map((file) => downloader.bytes(file)));

/**
 * @param {PyodideAPI} pyodide
 * @param {keyof typeof LATER} part
 * @param {Uint8Array[]} contents
 */
export function addPart(pyodide, part, contents) {
  const paths = contents.map((_, at) => `/tmp/${part}-${at}`);
  for (const [at, path] of paths.entries())
    pyodide.FS.writeFile(path, contents[at], { canOwn: true });
  pyodide.pyimport("_parts")[`add_${part}`](...paths);
  for (const path of paths) pyodide.FS.unlink(path);
}

/**
 * @param {boolean} fresh pass over the HTTP cache
 * @param {(fraction: number) => void} onProgress
 * @param {boolean} whole
 * @returns {Promise<Parts>}
 */
async function download(fresh, onProgress, whole) {
  if (typeof WebAssembly !== "object") throw new LoadError("needs-webassembly");
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const downloader = new Downloader(fresh, (count) => {
    received += count;
    onProgress(Math.min(received / total, 1));
  });
  const fetched = fetchWasm(downloader, whole);
  const [wasm, module, stdlib, wheel, scripts] = await Promise.all([
    fetched,
    fetched.then((bytes) => WebAssembly.compile(bytes)),
    downloader.bytes(files.stdlib).then(unzipped),
    downloader.bytes(files.wheel).then(unzipped),
    Promise.all(SCRIPTS.map((file) => downloader.module(file))),
  ]);
  return { wasm, module, stdlib, wheel, scripts };
}

/**
 * @param {Parts} parts
 * @param {object} options
 */
const boot = ({ module, stdlib, wheel, scripts: [glue, loader] }, options) =>
  withFiles(module, stdlib, () =>
    /** @type {typeof import("pyodide")} */ (loader).loadPyodide({
      indexURL: new URL(".", addressOf(files.loader)).href,
      createPyodideModule: glue.default,
      lockFileContents: { info: platform, packages: {} },
      env: { PYTHONPATH: WHEEL },
      // Python imports straight from the archive, which is quicker than unpacking it.
      fsInit: async (FS) => FS.writeFile(WHEEL, wheel),
      ...options,
    }),
  );

/**
 * Pyodide has no option for files already in hand, and a strict CSP forbids blob URLs. So while it
 * loads, stand in for the two functions through which it would fetch and compile them.
 * @template T
 * @param {WebAssembly.Module} module
 * @param {Uint8Array<ArrayBuffer>} stdlib
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
async function withFiles(module, stdlib, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject); // Pyodide would only log it, and wait for ever
        return instance.then((instance) => ({ instance, module }));
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

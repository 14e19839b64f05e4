// Starts Python in the worker and imports the engine.

import runtime from "generated/runtime";
import { addressOf, Downloader, LoadError, unzipped } from "./download.js";
import { compile, hasTrapped } from "./interpreter.js";
import { discardSnapshot, readSnapshot } from "./snapshot.js";

export { hasTrapped };

/** @import { PyodideAPI } from "pyodide" */

const { files, platform, tails, numpy } = runtime;
const LATER = { rest: tails, numpy: [numpy] };
const WHEEL = "/lib/mineduel.whl";

/**
 * From the device's snapshot if it has a sound one, and otherwise from the beginning.
 * @param {import("./reports.js").Start} start
 * @param {(fraction: number) => void} onProgress
 */
export async function startPython({ fresh, wary, cached, whole }, onProgress) {
  const [boot, snapshot] = await Promise.all([
    download(fresh, onProgress, { cached, whole }),
    // A snapshot has the lean module's blanked tables, which the whole one would read.
    whole ? undefined : wary ? discardSnapshot() : readSnapshot(),
  ]);
  if (!snapshot) return boot({});
  return boot({ _loadSnapshot: snapshot }).catch(async (error) => {
    console.warn(error);
    await discardSnapshot();
    return boot({});
  });
}

/** The memory of a Python that has imported the engine and done nothing else. */
export async function makeSnapshot() {
  const boot = await download(false, () => {});
  const pyodide = await boot({ _makeSnapshot: true });
  const snapshot = pyodide.makeMemorySnapshot();
  if (hasTrapped(pyodide)) throw new WebAssembly.RuntimeError();
  return snapshot;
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
 * @param {Partial<import("./reports.js").Start>} [start]
 * @returns {Promise<(options: object) => Promise<PyodideAPI>>} starts a Python from those files
 */
async function download(fresh, onProgress, { cached = false, whole = false } = {}) {
  if (typeof WebAssembly !== "object") throw new LoadError("needs-webassembly");
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const downloader = new Downloader(fresh, (count) => {
    received += count;
    onProgress(Math.min(received / total, 1));
  });
  const [wasm, stdlib, wheel, glue, loader] = await Promise.all([
    compile(downloader, whole),
    downloader.bytes(files.stdlib).then(unzipped),
    downloader.bytes(files.wheel).then(unzipped),
    ...[files.glue, files.loader].map((file) =>
      cached ? downloader.checkedModule(file) : downloader.module(file),
    ),
  ]);

  return async (options) => {
    const pyodide = await withFiles(wasm, stdlib, () =>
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
    pyodide.pyimport("mineduel.api");
    return pyodide;
  };
}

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

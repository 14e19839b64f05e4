// Starts Python in the worker and imports the engine.

import { addressOf, Downloader, LoadError } from "./runtime-download.js";
import runtime from "./runtime-files.js";

const { files, platform } = runtime;
const WHEEL = "/lib/mineduel.whl";

/**
 * @param {boolean} fresh pass over the HTTP cache
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<(request: string) => string>} `mineduel.api.handle`
 */
export async function startPython(fresh, onProgress) {
  if (typeof WebAssembly !== "object") {
    throw new LoadError("The game needs WebAssembly, which this browser lacks or has turned off.");
  }
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const download = new Downloader(fresh, (count) => {
    received += count;
    onProgress(received / total);
  });
  const [wasm, stdlib, wheel, glue, loader] = await Promise.all([
    download.wasm(files.wasm),
    download.bytes(files.stdlib),
    download.bytes(files.wheel),
    download.module(files.glue),
    download.module(files.loader),
  ]);

  const pyodide = await withFiles(wasm, stdlib, () =>
    /** @type {typeof import("pyodide")} */ (loader).loadPyodide({
      indexURL: new URL(".", addressOf(files.loader)).href,
      createPyodideModule: glue.default,
      lockFileContents: { info: platform, packages: {} },
    }),
  );
  // Python imports straight from the archive, which is quicker than unpacking it.
  pyodide.FS.writeFile(WHEEL, wheel);
  pyodide.pyimport("sys").path.append(WHEEL);
  return pyodide.pyimport("mineduel.api").handle;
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

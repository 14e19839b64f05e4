// Python's WebAssembly. The site ships a lean module, and a patch that makes it whole.

import runtime from "generated/runtime";
import { unzipped } from "./download.js";

/**
 * @param {import("./download.js").Downloader} downloader
 * @param {boolean} whole
 */
export async function fetchWasm(downloader, whole) {
  const [lean, patch] = await Promise.all([
    downloader.bytes(runtime.files.wasm).then(unzipped),
    whole ? downloader.bytes(runtime.patch).then(unzipped) : null,
  ]);
  return patch ? patched(lean, patch) : lean;
}

/**
 * `site/lean.py` describes the format.
 * @param {Uint8Array<ArrayBuffer>} lean
 * @param {Uint8Array<ArrayBuffer>} patch
 */
function patched(lean, patch) {
  const [edits] = new Uint32Array(patch.buffer, 0, 1);
  const steps = new Uint32Array(patch.buffer, 4, 3 * edits);
  const whole = new Uint8Array(lean.length + patch.length);
  let [read, taken, written] = [0, 4 + steps.byteLength, 0];
  for (let step = 0; step < steps.length; step += 3) {
    const [copied, skipped, inserted] = steps.subarray(step, step + 3);
    whole.set(lean.subarray(read, read + copied), written);
    whole.set(patch.subarray(taken, taken + inserted), written + copied);
    read += copied + skipped;
    taken += inserted;
    written += copied + inserted;
  }
  whole.set(lean.subarray(read), written);
  return whole.subarray(0, written + lean.length - read);
}

/**
 * Whether it ever entered code that was cut. Pyodide may turn the trap into an ordinary exception.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
export const hasTrapped = (pyodide) =>
  !!(/** @type {any} */ (pyodide)._module.HEAPU8[runtime.trapFlag]);

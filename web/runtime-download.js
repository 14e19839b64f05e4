// Fetches the runtime's files and checks them, since Pyodide hangs on a damaged one.

/** @import { RuntimeFile } from "./runtime-files.js" */

/** A failure whose message is written for the player. */
export class LoadError extends Error {}

/** @param {RuntimeFile} file */
export const addressOf = (file) => new URL(file.path, import.meta.url).href;

/** @param {RuntimeFile} file @param {string} problem */
const fault = (file, problem) =>
  new LoadError(`The file ${file.path.split("/").pop()} ${problem}.`);

export class Downloader {
  #fresh;
  #onBytes;

  /**
   * @param {boolean} fresh pass over the HTTP cache, which may hold a damaged copy
   * @param {(count: number) => void} onBytes
   */
  constructor(fresh, onBytes) {
    this.#fresh = fresh;
    this.#onBytes = onBytes;
  }

  /** @param {RuntimeFile} file */
  async bytes(file) {
    return this.#read(file, await this.#open(file));
  }

  /** Compiles while it downloads. @param {RuntimeFile} file */
  async wasm(file) {
    const response = await this.#open(file);
    const headers = { "Content-Type": "application/wasm" };
    // Browsers cache compiled code only for the server's own response, so keep it if it will do.
    const copy = response.clone();
    const typed = copy.headers.get("Content-Type") === headers["Content-Type"];
    const compiled = WebAssembly.compileStreaming(
      typed ? copy : new Response(copy.body, { headers }),
    );
    compiled.catch(() => {}); // if the file is damaged, say that rather than what the compiler says
    await this.#read(file, response);
    return compiled;
  }

  /** Spares a second reading of the largest file, unless it will not compile. @param {RuntimeFile} file */
  async checkedWasm(file) {
    const compiled = await WebAssembly.compileStreaming(this.#open(file)).catch(() => null);
    if (compiled) this.#onBytes(file.size);
    return compiled ?? this.wasm(file);
  }

  /** Likewise for a module. @param {RuntimeFile} file */
  async checkedModule(file) {
    const module = await import(addressOf(file)).catch(() => null);
    if (module) this.#onBytes(file.size);
    return module ?? this.module(file);
  }

  /** An import cannot be checked, so check the copy it leaves in the cache. @param {RuntimeFile} file */
  async module(file) {
    if (this.#fresh) await this.bytes(file);
    const module = await import(addressOf(file)).catch(() => null);
    if (!this.#fresh) await this.bytes(file);
    if (!module) throw fault(file, "could not be run as JavaScript");
    return module;
  }

  /** @param {RuntimeFile} file */
  async #open(file) {
    const cache = this.#fresh ? "reload" : "force-cache";
    const response = await fetch(addressOf(file), { cache }).catch(() => null);
    if (!response) throw fault(file, "could not be downloaded");
    if (!response.ok) throw fault(file, `is missing (HTTP ${response.status})`);
    return response;
  }

  /** @param {RuntimeFile} file @param {Response} response */
  async #read(file, response) {
    const bytes = new Uint8Array(file.size);
    const reader = response.body?.getReader();
    let size = 0;
    while (reader) {
      const chunk = (await reader.read().catch(() => null))?.value;
      if (!chunk) break;
      if (size + chunk.length > file.size) throw fault(file, "is damaged");
      bytes.set(chunk, size);
      size += chunk.length;
      this.#onBytes(chunk.length);
    }
    if (size < file.size) throw fault(file, "was cut short");
    if (!(await isIntact(file, bytes))) throw fault(file, "is damaged");
    return bytes;
  }
}

/** @param {RuntimeFile} file @param {Uint8Array<ArrayBuffer>} bytes */
async function isIntact(file, bytes) {
  if (!crypto.subtle) return true; // plain HTTP has no digests: there the size must do
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return file.integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

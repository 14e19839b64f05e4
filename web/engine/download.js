// Fetches the runtime's files and checks them, since Pyodide hangs on a damaged one.

import runtime from "generated/runtime";
import { Countdown } from "./countdown.js";

/** @import { RuntimeFile } from "generated/runtime" */
/** @import { Message } from "./protocol.js" */

const STALL = 10; // seconds without a byte

/** A failure with a message for the player. */
export class LoadError extends Error {
  /** @param {string} id @param {Message["args"]} args */
  constructor(id, args = {}) {
    super(id);
    this.reason = { id, args };
  }
}

/** @param {RuntimeFile} file */
export const addressOf = (file) => new URL(file.path, import.meta.url).href;

/** @param {RuntimeFile} file @param {string} id @param {Message["args"]} [args] */
const fault = (file, id, args) =>
  new LoadError(id, { file: file.path.replace(/.*\//, ""), ...args });

/** The large files are gzipped by the build, since many hosts would not. @param {Uint8Array<ArrayBuffer>} bytes */
export async function unzipped(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export class Downloader {
  #fresh;
  #onBytes;
  #underWay = 0;
  #stalled = new AbortController();
  // One for all the files, since a host may send them in turn.
  #countdown = new Countdown(() => this.#stalled.abort());

  /**
   * @param {boolean} fresh pass over the HTTP cache, which may hold a damaged copy
   * @param {(count: number) => void} onBytes
   */
  constructor(fresh, onBytes) {
    this.#fresh = fresh;
    this.#onBytes = onBytes;
  }

  /** @param {RuntimeFile} file */
  bytes(file) {
    const read = async (fresh = this.#fresh) => this.#read(file, await this.#open(file, fresh));
    // Chromium can cut off the second of two frames that share one download through its cache.
    const again = (/** @type {LoadError} */ error) =>
      error.message === "file-cut-short" && !this.#stalled.signal.aborted
        ? read(true)
        : Promise.reject(error);
    return this.#timed(file, () => read().catch(again));
  }

  /** An import can be neither checked nor timed, so fill the cache first. @param {RuntimeFile} file */
  async module(file) {
    await this.bytes(file);
    const module = await import(addressOf(file)).catch(() => null);
    if (!module) throw fault(file, "file-not-run");
    return module;
  }

  /** @template T @param {RuntimeFile} file @param {() => Promise<T>} download */
  async #timed(file, download) {
    this.#underWay++;
    this.#countdown.set(STALL);
    try {
      return await download();
    } catch (error) {
      throw this.#stalled.signal.aborted ? fault(file, "file-stalled") : error;
    } finally {
      if (--this.#underWay === 0) this.#countdown.clear();
    }
  }

  /** @param {RuntimeFile} file @param {boolean} fresh */
  async #open(file, fresh) {
    const cache = fresh ? "reload" : "force-cache";
    const { signal } = this.#stalled;
    const response = await fetch(addressOf(file), { cache, signal }).catch(() => null);
    if (!response) throw fault(file, "file-unreachable");
    if (!response.ok) throw fault(file, "file-missing", { status: response.status });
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
      if (size + chunk.length > file.size) throw fault(file, "file-damaged");
      bytes.set(chunk, size);
      size += chunk.length;
      this.#countdown.set(STALL);
      this.#onBytes(chunk.length);
    }
    if (size < file.size) throw fault(file, "file-cut-short");
    if (!(await isIntact(file, bytes))) throw fault(file, "file-damaged");
    return file.path.endsWith(".bin") ? bytes.subarray(runtime.seal) : bytes;
  }
}

/** @param {RuntimeFile} file @param {Uint8Array<ArrayBuffer>} bytes */
async function isIntact(file, bytes) {
  if (!crypto.subtle) return true; // plain HTTP has no digests: there the size must do
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return file.integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

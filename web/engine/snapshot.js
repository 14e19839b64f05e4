// Stores a copy of Python's memory on the device, with the files that it runs on, unzipped.
// It only saves time, so whatever goes wrong in reading it counts as having none.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ wasm: Bytes, stdlib: Bytes, wheel: Bytes, memory: Bytes }} Snapshot */

const cacheName = `mineduel-snapshot ${new URL("..", import.meta.url)}`;
// The built folder's name is a hash that covers the runtime, the engine and the code that starts them.
const ADDRESS = new URL("snapshot", import.meta.url).href;
/** Most of the memory is pages of zeros, which are left out. */
const PAGE = 1 << 16;

/**
 * Ties the bytes to this build and to their layout.
 * @param {Bytes} bytes
 * @param {string} layout
 */
async function sealOf(bytes, layout) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `${ADDRESS} ${layout} ${btoa(String.fromCharCode(...digest))}`;
}

const find = () => caches.match(ADDRESS, { cacheName });

export const hasSnapshot = async () => (await find()) !== undefined;

/** This build's, if there is one and it is as it was written. @returns {Promise<Snapshot | undefined>} */
export async function readSnapshot() {
  try {
    const response = await find();
    if (!response) return undefined;
    const bytes = new Uint8Array(await response.arrayBuffer());
    const layout = `${response.headers.get("Layout")}`;
    if (response.headers.get("Seal") === (await sealOf(bytes, layout)))
      return unpacked(bytes, JSON.parse(layout));
  } catch {
    // Storage is blocked or unreadable.
  }
  return discardSnapshot();
}

/**
 * @param {Bytes} bytes
 * @param {{ files: number[], memory: number, pages: number[] }} layout
 */
function unpacked(bytes, layout) {
  let rest = bytes;
  const take = (/** @type {number} */ length) => {
    const taken = rest.subarray(0, length);
    rest = rest.subarray(length);
    return taken;
  };
  const [wasm, stdlib, wheel] = layout.files.map((length) => take(length).slice());
  const memory = new Uint8Array(layout.memory);
  for (const page of layout.pages) memory.set(take(PAGE), page * PAGE);
  return { wasm, stdlib, wheel, memory };
}

/** Replaces that of any other build. @param {Snapshot} snapshot */
export async function writeSnapshot({ wasm, stdlib, wheel, memory }) {
  const files = [wasm, stdlib, wheel];
  const pageAt = (/** @type {number} */ page) => memory.subarray(page * PAGE, (page + 1) * PAGE);
  const pages = [...Array(Math.ceil(memory.length / PAGE)).keys()].filter((page) =>
    pageAt(page).some(Boolean),
  );
  const bytes = new Uint8Array(await new Blob([...files, ...pages.map(pageAt)]).arrayBuffer());
  // Past the last of those, a new memory is as this one.
  const used = Math.min(memory.length, (Math.max(...pages) + 1) * PAGE);
  const Layout = JSON.stringify({ files: files.map(({ length }) => length), memory: used, pages });
  const headers = { Layout, Seal: await sealOf(bytes, Layout) };
  await discardSnapshot();
  await (await caches.open(cacheName)).put(ADDRESS, new Response(bytes, { headers }));
}

export async function discardSnapshot() {
  try {
    await caches.delete(cacheName);
  } catch {
    // Where storage is blocked, even naming `caches` may throw.
  }
  return undefined;
}

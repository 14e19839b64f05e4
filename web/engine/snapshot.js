// Stores a copy of Python's memory on the device, from which a later visit starts.
// It only saves time, so whatever goes wrong in reading it counts as having none.

const cacheName = `mineduel-snapshot ${new URL("..", import.meta.url)}`;
// The built folder's name is a hash that covers the runtime, the engine and the code that starts them.
const ADDRESS = new URL("snapshot", import.meta.url).href;

/** Ties the bytes to this build. @param {Uint8Array<ArrayBuffer>} bytes */
async function sealOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `${ADDRESS} ${btoa(String.fromCharCode(...digest))}`;
}

const find = () => caches.match(ADDRESS, { cacheName });

export const hasSnapshot = async () => (await find()) !== undefined;

/** This build's snapshot, if there is one and it is as it was written. */
export async function readSnapshot() {
  try {
    const response = await find();
    if (!response) return undefined;
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (response.headers.get("Seal") === (await sealOf(bytes))) return bytes;
  } catch {
    // Storage is blocked or unreadable.
  }
  return discardSnapshot();
}

/** Replaces that of any other build. @param {Uint8Array<ArrayBuffer>} bytes */
export async function writeSnapshot(bytes) {
  const headers = { Seal: await sealOf(bytes) };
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

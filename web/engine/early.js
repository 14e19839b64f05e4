// Starts the playing worker while the page's own script is on its way. A worker needs the page's
// thread to start it, and would otherwise wait out the first drawing.

const script = /** @type {HTMLScriptElement} */ (document.currentScript);

// A frame waits until it is in view. And only the offline cache's files are known to be sound.
if (window === parent && navigator.serviceWorker?.controller && !("earlyWorker" in window)) {
  const earlyWorker = new Worker(new URL("worker.js", script.src), {
    type: "module",
    name: "play",
  });
  Object.assign(window, { earlyWorker });
}

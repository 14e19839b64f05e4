// The game's manners inside someone else's page.

export const framed = window !== parent;

/** The address's. An embed's attributes arrive as these. */
export const parameters = () => Object.fromEntries(new URLSearchParams(location.search));

/** Resolves once any of the game is on screen, and at once outside a frame. */
export function inView() {
  if (!framed) return Promise.resolve();
  return new Promise((seen) => {
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      seen(null);
    });
    watcher.observe(document.body);
  });
}

/**
 * Any page may embed the game, so messages go to any origin and hold nothing private.
 * @param {string} type
 * @param {object} details
 */
export function tellHost(type, details) {
  if (framed) parent.postMessage({ type: `mineduel-${type}`, ...details }, "*");
}

/** Makes the page as tall as its content, and keeps <mine-duel> told of that height. */
export function sizeToContent() {
  if (!framed || new URLSearchParams(location.search).get("sized") !== "content") return;
  document.documentElement.dataset.sizedToContent = "";
  new ResizeObserver(() => {
    tellHost("size", { height: Math.ceil(document.body.getBoundingClientRect().height) });
  }).observe(document.body);
}

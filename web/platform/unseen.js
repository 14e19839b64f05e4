// Tells dialogs how much of the frame is off screen, above and below.
// Another origin's scrolling shows only as changes in how much of an element is in view. That
// share stays the same while a tall frame passes by, so the frame is watched in strips.

const STRIPS = 16;
const STEPS = 16;
/** Pixels. A dialog in less would be of no use. */
const LEAST_ROOM = 240;

/** @returns {HTMLElement[]} invisible strips that cover the frame */
function layStrips() {
  const ruler = document.createElement("div");
  ruler.style.cssText = "position: fixed; inset: 0; display: grid; visibility: hidden";
  const strips = Array.from({ length: STRIPS }, () => document.createElement("div"));
  ruler.append(...strips);
  document.body.append(ruler);
  return strips;
}

/** On the root, each change would restyle every square while the host scrolls. */
function dialogStyle() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("dialog {}");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return /** @type {CSSStyleRule} */ (sheet.cssRules[0]).style;
}

export function trackUnseen() {
  const [strips, style] = [layStrips(), dialogStyle()];
  /** @type {Map<Element, DOMRectReadOnly>} */
  const parts = new Map();

  /** @param {IntersectionObserverEntry[]} entries */
  function measure(entries) {
    for (const { target, intersectionRect } of entries) parts.set(target, intersectionRect);
    const seen = [...parts.values()].filter(({ height }) => height > 0);
    if (!seen.length) return;
    const top = Math.min(...seen.map((part) => part.top));
    const bottom = Math.max(...seen.map((part) => part.bottom));
    const room = Math.max(bottom - top, LEAST_ROOM);
    const above = Math.max(0, Math.min(top, innerHeight - room));
    const below = Math.max(0, innerHeight - above - room);
    style.setProperty("--unseen-above", `${Math.round(above)}px`);
    style.setProperty("--unseen-below", `${Math.round(below)}px`);
  }

  const threshold = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
  const watcher = new IntersectionObserver(measure, { threshold });
  const watchAfresh = () => {
    watcher.disconnect();
    for (const strip of strips) watcher.observe(strip);
  };
  watchAfresh();
  addEventListener("resize", watchAfresh);
}

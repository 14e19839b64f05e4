// Carries the focus through a reload.

/** An embed that loads later than this would take the focus from whatever the reader is doing. */
const EMBED_PATIENCE_MS = 10_000;

const framed = window !== parent;

/** @param {string} key */
function take(key) {
  try {
    const saved = JSON.parse(sessionStorage.getItem(key) ?? "null");
    sessionStorage.removeItem(key);
    if (framed) return Date.now() - saved?.at < EMBED_PATIENCE_MS ? saved : null;
    const [visit] = performance.getEntriesByType("navigation");
    return /** @type {PerformanceNavigationTiming} */ (visit)?.type === "reload" ? saved : null;
  } catch {
    return null;
  }
}

/**
 * @param {import("./board.js").Board} board
 * @param {import("./frame.js").Frame} frame
 * @param {string} key this page's own, in sessionStorage
 * @returns {(final: boolean) => void} to call after each drawing, which until final is a guess
 */
export function carryFocus(board, frame, key) {
  let saved = take(key);

  addEventListener("pagehide", () => {
    if (framed && !document.hasFocus()) return;
    const { cols, rows, cursor, element } = board;
    const keyed = element.classList.contains("keyed");
    try {
      sessionStorage.setItem(key, JSON.stringify({ cols, rows, cursor, keyed, at: Date.now() }));
    } catch {
      // Without storage, the Tab key still finds the field.
    }
  });

  return (final) => {
    if (!saved) return;
    const same = saved.cols === board.cols && saved.rows === board.rows;
    if (!same && !final) return;
    if (document.activeElement === document.body) {
      const square = same && board.cells[saved.cursor] ? saved.cursor : board.cursor;
      board.element.classList.toggle("keyed", !!saved.keyed);
      board.focus(square, true);
      frame.reveal([square]);
    }
    saved = null;
  };
}

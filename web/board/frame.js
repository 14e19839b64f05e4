// Sizes the squares to the room there is, and scrolls the field in its frame when they overflow.

const LARGEST = 60;
const SMALLEST_SCROLLING = 28;
const ENLARGED = 40;
/** A field with a longer side scrolls rather than shrinks. */
const LONGEST_FITTING = 16;
/** Smaller squares cannot be aimed at, so a tap on one zooms in. */
const TINY = 14;
const BORDERS = 8;

/** @typedef {"fit" | "enlarge" | null} Zoom */

export class Frame {
  #stage;
  #frame;
  #onChange;
  #board;
  #size = 0;
  /** @type {Zoom} */
  #zoom = null;

  /**
   * @param {import("./board.js").Board} board inside its frame, inside the stage
   * @param {(zoom: Zoom, overflows: boolean) => void} onChange
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#frame = /** @type {HTMLElement} */ (board.element.parentElement);
    this.#stage = /** @type {HTMLElement} */ (this.#frame.parentElement);
    this.#onChange = onChange;
    // Sizing inside the observer's own callback would be a resize loop.
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(this.#stage);
  }

  /** @param {Zoom} zoom */
  toggle(zoom) {
    this.#zoomTo(this.#zoom === zoom ? null : zoom);
  }

  /**
   * @param {number} square
   * @returns {boolean} whether it zoomed
   */
  zoomIfTiny(square) {
    if (this.#zoom !== "fit" || this.#size >= TINY) return false;
    this.#zoomTo(null);
    this.reveal(square, true);
    return true;
  }

  /** @param {Zoom} zoom */
  #zoomTo(zoom) {
    this.#zoom = zoom;
    this.fit();
  }

  /** @returns {void} */
  fit() {
    const { cols, rows } = this.#board;
    if (!cols) return;
    if (this.#zoom === "fit" && !this.#scrolls) return this.#zoomTo(null);
    const [stage, frame] = [this.#stage, this.#frame];
    const { style } = /** @type {HTMLElement} */ (stage.parentElement);
    const ownHeight = "sizedToContent" in document.documentElement.dataset;
    const down = ownHeight ? SMALLEST_SCROLLING : (innerHeight * 0.9) / rows;
    style.setProperty("--widest", `${this.#sizeFor(down) * cols}px`);
    const across = (stage.clientWidth - BORDERS) / cols;
    style.setProperty("--tallest", `${this.#sizeFor(across) * rows + BORDERS}px`);
    const room = Math.min(across, (stage.clientHeight - BORDERS) / rows);
    const size = this.#sizeFor(room);
    this.#onChange(
      this.#zoom,
      this.#scrolls && (room < SMALLEST_SCROLLING || this.#zoom === "fit"),
    );
    if (size === this.#size) return;

    const ratio = size / (this.#size || size);
    const left = (frame.scrollLeft + frame.clientWidth / 2) * ratio;
    const top = (frame.scrollTop + frame.clientHeight / 2) * ratio;
    this.#size = size;
    frame.style.setProperty("--size", `${size}px`);
    frame.scrollTo(left - frame.clientWidth / 2, top - frame.clientHeight / 2);
  }

  /**
   * Scrolls the frame, and never the page, until a square shows.
   * @param {number | null} square
   * @param {boolean} [centred] even if it shows already
   */
  reveal(square, centred = false) {
    if (square === null) return;
    const frame = this.#frame.getBoundingClientRect();
    const cell = this.#board.cells[square].getBoundingClientRect();
    const left = centred || cell.left < frame.left || cell.right > frame.right;
    const top = centred || cell.top < frame.top || cell.bottom > frame.bottom;
    this.#frame.scrollBy(
      left ? cell.left - frame.left - frame.width / 2 : 0,
      top ? cell.top - frame.top - frame.height / 2 : 0,
    );
  }

  get #scrolls() {
    return Math.max(this.#board.cols, this.#board.rows) > LONGEST_FITTING;
  }

  /** @param {number} room for one square */
  #sizeFor(room) {
    const least = this.#scrolls && this.#zoom !== "fit" ? SMALLEST_SCROLLING : 1;
    const size = Math.max(Math.min(Math.floor(room), LARGEST), least);
    return this.#zoom === "enlarge" ? Math.max(ENLARGED, Math.round(size * 1.4)) : size;
  }
}

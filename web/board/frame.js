// Turns and sizes the field for the room there is, and scrolls it in its frame when it overflows.

import { Edges } from "./edges.js";
import { clamp, LONGEST_FITTING, measureScrollbar, SMALLEST_SCROLLING, sizesFor } from "./sizes.js";

const BORDERS = 8;

/** @typedef {"fit" | "enlarge" | null} Zoom */
/** @typedef {{ zoom: Zoom, overflows: boolean, turned: boolean }} Shown */
/** @typedef {{ clientX: number, clientY: number }} Point */
/** @typedef {[across: number, down: number]} Spot a place on the field, measured in squares */

const sizedToContent = () => "sizedToContent" in document.documentElement.dataset;

export class Frame {
  #board;
  #frame;
  #edges;
  #onChange;
  #scrollbar = measureScrollbar();
  #settings = { upright: true, squareSize: 0 };
  #sizes = { least: 0, whole: 0, usual: 0, enlarged: 0, most: 0 };
  /** A button's zoom, or the size that a pinch left. @type {Zoom | number} */
  #zoom = null;
  /** The squares to keep in view when the room changes. @type {number[]} */
  #watched = [];
  #shape = "";
  #overflowing = false;
  /** Of a square, in pixels. */
  size = 0;

  /**
   * @param {import("./board.js").Board} board inside its frame, inside the stage
   * @param {(shown: Shown) => void} onChange
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#frame = /** @type {HTMLElement} */ (board.element.parentElement);
    this.stage = /** @type {HTMLElement} */ (this.#frame.parentElement);
    this.#edges = new Edges(this.#frame);
    this.#onChange = onChange;
    // Sizing inside the observer's own callback would be a resize loop.
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(this.stage);
  }

  /** @param {{ upright: boolean, squareSize: number }} settings */
  configure({ upright, squareSize }) {
    if (upright === this.#settings.upright && squareSize === this.#settings.squareSize) return;
    this.#settings = { upright, squareSize };
    this.#zoom = null;
    this.fit();
  }

  /** Measures the room. The stage's box ignores the zoom, so no button moves from under a finger. */
  fit() {
    const [board, stage, scrollbar] = [this.#board, this.stage, this.#scrollbar];
    if (!board.cols) return;
    let middle = this.size ? this.spotAt(this.#middle) : null;
    const turned = this.#shouldTurn();
    if (turned !== board.turned) middle?.reverse();
    board.turn(turned);
    const shape = `${board.cols}x${board.rows}`;
    if (shape !== this.#shape) {
      [this.#shape, middle] = [shape, [0, 0]];
      if (typeof this.#zoom === "number") this.#zoom = null;
    }

    const { across, down } = board;
    /** @type {(width: number, height: number) => ReturnType<typeof sizesFor>} */
    const sizesIn = (width, height) =>
      sizesFor(board, { width, height, scrollbar }, this.#settings.squareSize);
    const { style } = /** @type {HTMLElement} */ (stage.parentElement);
    const height = sizedToContent() ? SMALLEST_SCROLLING * down : stage.clientHeight - BORDERS;
    style.setProperty("--widest", `${sizesIn(Infinity, height).usual * across}px`);
    const width = stage.clientWidth - BORDERS;
    const { usual } = sizesIn(width, Infinity);
    const tallest = usual * down + BORDERS + (usual * across > width ? scrollbar : 0);
    style.setProperty("--tallest", `${tallest}px`);
    this.#sizes = sizesIn(width, stage.clientHeight - BORDERS);
    this.#draw(middle);
    this.reveal(this.#watched);
  }

  /** @param {Zoom} zoom */
  toggle(zoom) {
    const middle = this.spotAt(this.#middle);
    this.#zoom = this.#named === zoom ? null : zoom;
    this.#draw(middle);
    this.reveal(this.#watched);
  }

  /**
   * Sizes the squares, within limits, and brings a spot as near to a point as it can go.
   * @param {number} size
   * @param {Spot} spot
   * @param {Point} point
   * @returns {number} the size within those limits, not rounded
   */
  zoomTo(size, spot, point) {
    const { least, usual, most } = this.#sizes;
    const allowed = clamp(size, least, most);
    const whole = Math.round(allowed);
    if (whole === usual) this.#zoom = null;
    else this.#zoom = whole === least ? "fit" : whole;
    this.#draw(spot, point);
    return allowed;
  }

  /**
   * Goes back to the usual size, about a point, if the squares were shrunk below this one.
   * @param {number} size
   * @param {Point} point
   * @returns {boolean} whether it zoomed
   */
  zoomIfBelow(size, point) {
    if (this.size >= Math.min(size, this.#sizes.usual)) return false;
    this.zoomTo(this.#sizes.usual, this.spotAt(point), point);
    return true;
  }

  /**
   * @param {Point} point
   * @returns {Spot}
   */
  spotAt({ clientX, clientY }) {
    const { left, top } = this.#board.element.getBoundingClientRect();
    return [(clientX - left) / this.size, (clientY - top) / this.size];
  }

  /** Reveals these squares now, and again whenever the room changes. @param {number[]} squares */
  watch(squares) {
    if (`${squares}` === `${this.#watched}`) return;
    this.#watched = squares;
    this.reveal(squares);
  }

  /**
   * Scrolls the frame, and never the page, to show the first square and as many others as fit.
   * @param {number[]} squares
   */
  reveal(squares) {
    if (!this.#overflowing || !squares.length) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#frame;
    const [size, room] = [this.size, [clientWidth, clientHeight]];
    // Half a square to spare keeps them clear of a cut edge's shading.
    const boxes = squares.map((square) =>
      this.#board.placeOf(square).map((at) => [(at - 0.5) * size, (at + 1.5) * size]),
    );
    const spans = boxes.reduce((shown, box) => {
      const both = shown.map(([from, to], axis) => [
        Math.min(from, box[axis][0]),
        Math.max(to, box[axis][1]),
      ]);
      return both.every(([from, to], axis) => to - from <= room[axis]) ? both : shown;
    });
    const [left, top] = [scrollLeft, scrollTop].map((start, axis) => {
      const [from, to] = spans[axis];
      return from >= start && to <= start + room[axis] ? start : (from + to - room[axis]) / 2;
    });
    this.#frame.scrollTo(left, top);
  }

  /**
   * @param {Spot | null} spot
   * @param {Point} [point] where that spot should be, if not in the frame's middle
   */
  #draw(spot, point) {
    const [frame, zoom] = [this.#frame, this.#zoom];
    const { least, whole, usual, enlarged, most } = this.#sizes;
    if (typeof zoom === "number") this.size = clamp(zoom, least, most);
    else this.size = zoom ? { fit: least, enlarge: enlarged }[zoom] : usual;
    if (zoom === "fit" && least === usual) this.#zoom = null;
    frame.style.setProperty("--size", `${this.size}px`);
    // Firefox would keep an earlier size's scrollbars, each being needed because of the other.
    frame.style.overflow = this.size <= whole ? "hidden" : "";
    if (spot) {
      const now = this.spotAt(point ?? this.#middle);
      const [across, down] = spot.map((at, axis) => Math.round((at - now[axis]) * this.size));
      if (across || down) frame.scrollBy(across, down);
    }
    const wide = frame.scrollWidth > frame.clientWidth;
    const tall = frame.scrollHeight > frame.clientHeight;
    this.#overflowing = wide || tall;
    // A pan past the end must not go back or reload, but an embed lets its host scroll on.
    frame.style.overscrollBehaviorX = wide ? "contain" : "";
    frame.style.overscrollBehaviorY = tall && window === parent ? "contain" : "";
    this.#edges.place();
    this.#onChange({ zoom: this.#named, overflows: least < usual, turned: this.#board.turned });
  }

  #shouldTurn() {
    const { cols, rows } = this.#board;
    if (!this.#settings.upright || cols <= Math.max(rows, LONGEST_FITTING)) return false;
    if (!sizedToContent()) return innerHeight > innerWidth;
    // Such an embed's height follows the field, so only the device can say which way is up.
    return (
      screen.orientation?.type.startsWith("portrait") && innerWidth < cols * SMALLEST_SCROLLING
    );
  }

  /** The button that shows as pressed, and so undoes the zoom. @returns {Zoom} */
  get #named() {
    if (typeof this.#zoom !== "number") return this.#zoom;
    return this.size > this.#sizes.usual ? "enlarge" : null;
  }

  /** @returns {Point} */
  get #middle() {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }
}

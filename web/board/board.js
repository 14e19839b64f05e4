// The field's squares. It redraws only what changed, and knows no rule.

import { isTurf, paint } from "./squares.js";

/** @typedef {(letter: string, row: number, column: number, percent: number | null) => string} Labeller */

const MOST_ANIMATED = 200;
const RIPPLE_MS = 22;
/** From a bomb's throw to its blast. */
export const THROW_MS = 520;
/** Of a field with more squares, only the rows in view are laid out. */
const VAST = 1000;

export class Board {
  /** @type {HTMLElement[]} */
  cells = [];
  cols = 0;
  /** Whether it is drawn transposed. Squares keep their numbers and their order in the page. */
  turned = false;
  /** The square that holds the field's one tab stop. */
  cursor = 0;
  #letters = "";
  #dimmed = "";
  /** @type {(number | null)[]} */
  #percents = [];
  /** @type {Map<string, HTMLElement[]>} */
  #marked = new Map();

  #labeller;

  /**
   * @param {HTMLElement} element
   * @param {Labeller} labeller gives a square's spoken label
   */
  constructor(element, labeller) {
    this.element = element;
    this.#labeller = labeller;
    element.addEventListener("focusin", ({ target }) => this.#setCursor(this.squareOf(target)));
  }

  get rows() {
    return this.cells.length / this.cols;
  }

  /** Squares from left to right on the screen. */
  get across() {
    return this.turned ? this.rows : this.cols;
  }

  /** Squares from top to bottom on the screen. */
  get down() {
    return this.turned ? this.cols : this.rows;
  }

  /** @param {boolean} turned */
  turn(turned) {
    this.turned = turned;
    this.element.classList.toggle("turned", turned);
  }

  /** How many squares lie left of a square and above it, on the screen. @param {number} square */
  placeOf(square) {
    const [x, y] = [square % this.cols, Math.floor(square / this.cols)];
    return this.turned ? [y, x] : [x, y];
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  squareAt(across, down) {
    return this.turned ? across * this.cols + down : down * this.cols + across;
  }

  /**
   * Readies the board for another game, with nothing left of the last.
   * @param {{ cols: number, rows: number }} size
   */
  reset({ cols, rows }) {
    for (const name of this.#marked.keys()) this.mark(name, []);
    this.showChances([]);
    this.dim("");
    if (cols === this.cols && rows === this.rows) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.cols = cols;
    this.cells = [];
    this.#letters = "";
    const lines = Array.from({ length: rows }, (_, y) => {
      const line = document.createElement("div");
      line.setAttribute("role", "row");
      for (let x = 0; x < cols; x++) {
        const cell = document.createElement("div");
        cell.setAttribute("role", "gridcell");
        cell.setAttribute("data-x", `${x}`);
        cell.setAttribute("data-y", `${y}`);
        this.cells.push(line.appendChild(cell));
      }
      return line;
    });
    this.element.replaceChildren(...lines);
    this.element.style.setProperty("--cols", `${cols}`);
    this.element.classList.toggle("vast", this.cells.length > VAST);
    this.#setCursor(Math.floor(rows / 2) * cols + Math.floor(cols / 2));
    if (hadFocus) this.focus(this.cursor);
  }

  /**
   * @param {string} letters
   * @param {number | null} [origin] the square that changes ripple out from, if they should
   * @param {boolean} [blasted] whether they wait for a bomb to land there
   */
  draw(letters, origin = null, blasted = false) {
    if (letters === this.#letters) return;
    const changed = [];
    for (let square = 0; square < letters.length; square++) {
      if (letters[square] !== this.#letters[square]) changed.push(square);
    }
    this.#letters = letters;
    for (const square of changed) {
      paint(this.cells[square], letters[square]);
      this.#label(square);
    }
    this.#cutTurf(changed);
    this.mark("fresh", origin !== null && changed.length <= MOST_ANIMATED ? changed : []);
    this.mark("blasted", blasted && changed.length <= MOST_ANIMATED ? changed : []);
    if (origin === null || changed.length > MOST_ANIMATED) return;
    for (const square of changed) {
      const across = (square % this.cols) - (origin % this.cols);
      const down = Math.floor(square / this.cols) - Math.floor(origin / this.cols);
      const steps = changed.length > 1 ? Math.min(Math.hypot(across, down), 12) : 0;
      this.cells[square].style.animationDelay =
        `${Math.round(steps * RIPPLE_MS) + (blasted ? THROW_MS : 0)}ms`;
    }
  }

  /** For when the labeller has changed its words. */
  relabel() {
    for (let square = 0; square < this.#letters.length; square++) this.#label(square);
  }

  /** @param {(number | null)[]} percents */
  showChances(percents) {
    const before = this.#percents;
    if (before === percents || !(before.length + percents.length)) return;
    this.#percents = percents;
    for (const [square, cell] of this.cells.entries()) {
      const percent = percents[square] ?? null;
      if (percent === (before[square] ?? null)) continue;
      if (percent === null) delete cell.dataset.chance;
      else cell.dataset.chance = `${percent}`;
      cell.style.setProperty("--chance", percent === null ? null : `${percent}%`);
      this.#label(square);
    }
  }

  /** @param {string} digits a 1 for each square to dim */
  dim(digits) {
    if (digits === this.#dimmed) return;
    for (const [square, cell] of this.cells.entries()) {
      if (digits[square] !== this.#dimmed[square])
        cell.classList.toggle("dim", digits[square] === "1");
    }
    this.#dimmed = digits;
  }

  /**
   * Gives a class to these squares and no others.
   * @param {string} name
   * @param {(number | null)[]} squares
   */
  mark(name, squares) {
    const cells = squares.flatMap((square) => (square === null ? [] : (this.cells[square] ?? [])));
    const kept = new Set(cells);
    for (const cell of this.#marked.get(name) ?? []) {
      if (!kept.has(cell)) cell.classList.remove(name);
    }
    for (const cell of cells) cell.classList.toggle(name, true);
    this.#marked.set(name, cells);
  }

  /** @param {EventTarget | null} target */
  squareOf(target) {
    const cell = target instanceof Element && target.closest('[role="gridcell"]');
    if (!(cell instanceof HTMLElement) || !this.element.contains(cell)) return null;
    return Number(cell.dataset.y) * this.cols + Number(cell.dataset.x);
  }

  /** @param {number} square */
  focus(square, preventScroll = false) {
    this.#setCursor(square);
    this.cells[square].focus({ preventScroll });
  }

  /** Names the sides on which each dug square meets turf. @param {number[]} changed */
  #cutTurf(changed) {
    const [letters, cols] = [this.#letters, this.cols];
    /** @type {(square: number) => (number | false)[]} */
    const beside = (square) => [
      square >= cols && square - cols,
      (square + 1) % cols > 0 && square + 1,
      square + cols < letters.length && square + cols,
      square % cols > 0 && square - 1,
    ];
    for (const square of new Set([...changed, ...changed.flatMap(beside)])) {
      if (square === false) continue;
      const sides = isTurf(letters[square]) ? [] : beside(square);
      const turf = sides.map((at, side) =>
        at !== false && isTurf(letters[at]) ? "nesw"[side] : "",
      );
      const { dataset } = this.cells[square];
      if (turf.some(Boolean)) dataset.turf = turf.join("");
      else delete dataset.turf;
    }
  }

  /** @param {number} square */
  #label(square) {
    const [row, column] = [Math.floor(square / this.cols) + 1, (square % this.cols) + 1];
    const label = this.#labeller(
      this.#letters[square],
      row,
      column,
      this.#percents[square] ?? null,
    );
    this.cells[square].setAttribute("aria-label", label);
  }

  /** @param {number | null} square */
  #setCursor(square) {
    if (square === null) return;
    const old = this.cells[this.cursor];
    this.cursor = square;
    this.cells[square].tabIndex = 0;
    // Removing the attribute from a focused square would drop the focus to the page.
    if (old && old !== this.cells[square]) old.tabIndex = -1;
  }
}

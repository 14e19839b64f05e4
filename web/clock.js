/** A stopwatch that stands still while the page is hidden. */
export class Clock {
  #banked;
  #wanted = false;
  /** @type {number | null} */
  #since = null;

  /** @param {number} ms */
  constructor(ms) {
    this.#banked = ms;
  }

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {boolean} [wanted] left as it is when only the page's visibility has changed */
  run(wanted = this.#wanted) {
    const now = performance.now();
    if (this.#since !== null) this.#banked += now - this.#since;
    this.#wanted = wanted;
    this.#since = wanted && document.visibilityState === "visible" ? now : null;
  }
}

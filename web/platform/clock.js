/** A stopwatch that stands still while the page is hidden. */
export class Clock {
  #banked = 0;
  #wanted = false;
  /** @type {number | null} */
  #since = null;

  constructor() {
    document.addEventListener("visibilitychange", () => this.run(this.#wanted));
  }

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set ms(ms) {
    this.#banked = ms;
    this.#since &&= performance.now();
  }

  /** @param {boolean} wanted */
  run(wanted) {
    const now = performance.now();
    if (this.#since !== null) this.#banked += now - this.#since;
    this.#wanted = wanted;
    this.#since = wanted && document.visibilityState === "visible" ? now : null;
  }
}

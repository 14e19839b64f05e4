/** Counts ticks, not the time of day, so that a sleeping device or a busy thread is not timed out. */
export class Countdown {
  #onEnd;
  #left = 0;
  #timer = 0;

  /** @param {() => void} onEnd */
  constructor(onEnd) {
    this.#onEnd = onEnd;
  }

  /** Begin, or begin afresh. @param {number} seconds */
  set(seconds) {
    this.#left = seconds;
    this.#timer ||= setInterval(() => {
      if (--this.#left > 0) return;
      this.clear();
      this.#onEnd();
    }, 1000);
  }

  clear() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }
}

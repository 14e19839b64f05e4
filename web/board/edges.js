// Marks the sides on which a scrolled field goes on.

const SIDES = /** @type {const} */ (["top", "right", "bottom", "left"]);
/** Scroll positions are fractions on a dense screen. */
const SLACK_PX = 1.5;

export class Edges {
  #frame;
  /** Lies over the frame, since anything inside would scroll away. */
  #overlay = document.createElement("div");

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    this.#overlay.id = "edges";
    for (const side of SIDES) {
      this.#overlay.appendChild(document.createElement("i")).className = side;
    }
    frame.after(this.#overlay);
    frame.addEventListener("scroll", () => this.#mark());
  }

  /** Call when the frame or the field has changed size. */
  place() {
    const { offsetLeft, offsetTop, clientLeft, clientTop, clientWidth, clientHeight } = this.#frame;
    Object.assign(this.#overlay.style, {
      left: `${offsetLeft + clientLeft}px`,
      top: `${offsetTop + clientTop}px`,
      width: `${clientWidth}px`,
      height: `${clientHeight}px`,
    });
    this.#mark();
  }

  #mark() {
    const frame = this.#frame;
    const beyond = {
      top: frame.scrollTop,
      right: frame.scrollWidth - frame.clientWidth - frame.scrollLeft,
      bottom: frame.scrollHeight - frame.clientHeight - frame.scrollTop,
      left: frame.scrollLeft,
    };
    const cut = SIDES.filter((side) => beyond[side] > SLACK_PX).join(" ");
    if (cut !== frame.dataset.cut) frame.dataset.cut = cut;
  }
}

// The mouse flags where it is pressed, and digs or chords where it is released.

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const BOTH_HELD = 3;
const SAME_CLICK_MS = 200;

/**
 * @param {import("./board.js").Board} board
 * @param {import("./controls.js").Controls} controls
 * @returns {() => void} forgets the press in progress
 */
export function listenToMouse(board, controls) {
  /** @type {import("./controls.js").Gesture | null} what releasing will do */
  let action = null;
  let releasedAt = -SAME_CLICK_MS;

  function cancel() {
    if (action) controls.press(null);
    action = null;
  }

  board.element.addEventListener("mousedown", (event) => {
    const square = board.squareOf(event.target);
    if (square === null) return;
    event.preventDefault();
    board.focus(square, true);
    board.element.classList.remove("keyed");
    if (!controls.listening()) return;
    if (event.button === MIDDLE || event.buttons === BOTH_HELD) action = "chord";
    else if (event.button === RIGHT || (event.button === LEFT && event.ctrlKey)) {
      if (controls.flaggable(square) && controls.aimed(event)) controls.act("flag", square);
    } else if (event.button === LEFT) action = "tap";
    if (action) controls.press(square, action);
  });

  addEventListener("mouseover", ({ target, buttons }) => {
    if (!buttons) cancel();
    else if (action) controls.press(board.squareOf(target), action);
  });

  addEventListener("mouseup", (event) => {
    const [chosen, square] = [action, board.squareOf(event.target)];
    releasedAt = event.timeStamp;
    cancel();
    if (chosen && square !== null && controls.aimed(event)) controls.act(chosen, square);
  });

  // Assistive software may click without any pointer.
  board.element.addEventListener("click", (event) => {
    const square = board.squareOf(event.target);
    const alone = !event.detail && event.timeStamp - releasedAt > SAME_CLICK_MS;
    if (alone && square !== null) controls.act("tap", square);
  });

  document.addEventListener("visibilitychange", cancel);
  return cancel;
}

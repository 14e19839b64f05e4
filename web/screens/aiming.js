// While a bomb is in the hand, its area follows the mouse and the keyboard's cursor.

import { order } from "../state/session.js";
import { state, update, watch } from "../state/state.js";

export function followAim() {
  let latest = 0;
  /** @param {Event} event */
  async function follow({ target, type }) {
    if (!state.screen.bomb?.inHand) return;
    const cell = target instanceof HTMLElement && target.closest("#field [data-x]");
    const asked = ++latest;
    if (!(cell instanceof HTMLElement)) return type === "mouseover" && update({ sweep: [] });
    const square = Number(cell.dataset.y) * state.screen.board.cols + Number(cell.dataset.x);
    const unless = () => asked !== latest;
    const sweep = await order("cover", { square }, { quiet: true, unless });
    if (sweep && !unless()) update({ sweep });
  }
  addEventListener("mouseover", follow);
  addEventListener("focusin", follow);
  watch(() => state.sweep.length && !state.screen.bomb?.inHand && update({ sweep: [] }));
}

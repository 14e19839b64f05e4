// Everything that a first move does not need.

import { listenToDrops } from "./dialogs/open-board.js";
import { stepBy } from "./screens/review.js";
import { actions } from "./state/actions.js";
import { followScreen } from "./state/coaching.js";
import { state } from "./state/state.js";
import { stayCurrent } from "./state/updates.js";

export { dialog, showDialog } from "./dialogs/dialog.js";
export { hintPanel, studyPanel } from "./screens/coach.js";
export { reviewPanel } from "./screens/review.js";
export { hint } from "./state/coaching.js";

export function begin() {
  followScreen();
  stayCurrent();
  listenToDrops();
  addEventListener("keydown", ({ key, target, defaultPrevented }) => {
    if (state.dialog || defaultPrevented) return;
    if (key === "Escape") actions.leave();
    // The slider and the field have their own use for the arrows.
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !(target instanceof HTMLInputElement)) stepBy(step);
  });
}

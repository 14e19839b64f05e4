// Everything that a first move does not need.

import "./cast/others.js";
import { listenToDrops } from "./dialogs/open-board.js";
import { prepare, sound, wake } from "./platform/sound.js";
import { followAim } from "./screens/aiming.js";
import { commitOnPress } from "./screens/editor.js";
import { followGhost } from "./screens/ghost.js";
import { animate } from "./screens/motion.js";
import { actions } from "./state/actions.js";
import { followScreen } from "./state/coaching.js";
import { followMatches } from "./state/distance.js";
import { followInstalling } from "./state/installing.js";
import { askStorage } from "./state/persistence.js";
import { uncover } from "./state/places.js";
import { onHappening } from "./state/replies.js";
import { isMuted, state, watch } from "./state/state.js";
import { stepBy } from "./state/stepping.js";
import { followTurns } from "./state/summons.js";
import { stayCurrent } from "./state/updates.js";

export { dialog, showDialog } from "./dialogs/dialog.js";
export { place } from "./places/place.js";
export { hintPanel } from "./screens/coach.js";
export { editorPanel, editorTools } from "./screens/editor.js";
export { reviewPanel, reviewTools } from "./screens/review.js";
export { rushPanel, rushTools } from "./screens/rush.js";
export { studyPanel, studyTools } from "./screens/study.js";
export { summaryOver } from "./screens/summary.js";
export { hint } from "./state/coaching.js";
export { invite } from "./state/distance.js";

export function begin() {
  followScreen();
  followMatches();
  followTurns();
  stayCurrent();
  followInstalling();
  askStorage("persisted");
  listenToDrops();
  commitOnPress();
  followAim();
  followGhost();
  onHappening(animate);
  onHappening((happening) => isMuted() || sound(happening));
  const stop = watch(() => state.confirmed && stop() && !isMuted() && setTimeout(prepare));
  for (const gesture of ["pointerdown", "pointerup", "click", "keydown"]) {
    addEventListener(gesture, () => isMuted() || wake());
  }
  addEventListener("keydown", ({ key, target, defaultPrevented }) => {
    if (state.dialog || defaultPrevented) return;
    if (state.place) return key === "Escape" && uncover();
    if (key === "Escape") (state.screen.bomb?.inHand ? actions.bomb : actions.leave)();
    // The slider and the field have their own use for the arrows.
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !(target instanceof HTMLInputElement)) stepBy(step);
  });
}

// Keeps the ghost's bar in step with the clock. The compositor moves it between taps.

import { clock } from "../state/session.js";
import { state, watch } from "../state/state.js";

export function followGhost() {
  let [shown, motion] = ["", /** @type {Animation | undefined} */ (undefined)];
  function follow() {
    const { ghost, clock: game } = state.screen.bar;
    const [bar, runs] = [document.querySelector("#ghost i + i"), game.running && !state.place];
    const now = `${state.screen.id} ${ghost?.times} ${runs} ${!bar}`;
    if (now === shown) return;
    shown = now;
    motion?.cancel();
    if (!ghost || !bar) return;
    const duration = Math.max(...ghost.times, 1);
    const path = [0, ...ghost.times].map((ms, step) => ({
      transform: `scaleX(${step / ghost.steps})`,
      offset: ms / duration,
    }));
    motion = bar.animate(path, { duration, fill: "forwards" });
    motion.currentTime = game.running ? clock.ms : game.ms;
    motion.playbackRate = runs ? 1 : 0;
  }
  // The bar is drawn by another watcher.
  watch(() => (shown || state.screen.bar.ghost) && queueMicrotask(follow));
  follow();
}

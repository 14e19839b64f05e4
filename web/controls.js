// What a gesture or a key does to the game on the table.

import { ask, engineIsReady } from "./ask.js";

/**
 * @param {import("./table.js").Table} table
 * @param {import("./scene.js").Scene} scene
 * @returns {Controls}
 */
export function controlsOf(table, scene) {
  const { board, frame } = scene;
  let presses = 0;
  return {
    act(action, square) {
      if (scene.lent) return;
      if (table.act(action, square)) board.mark("pending", [square]);
    },
    zoomed: (square) => frame.zoomIfTiny(square),
    async press(square, chording = true) {
      const press = ++presses;
      const { cells, record, choice } = table.game.screen;
      board.mark("pressed", [square]);
      const onNumber = square !== null && /[1-8]/.test(cells[square]);
      if (!onNumber || !chording || choice.game !== "classic" || !engineIsReady()) return;
      const { squares } = await ask("reach", { record, square });
      if (press === presses) board.mark("pressed", squares);
    },
    listening() {
      const { computerToMove, stage } = table.game.screen;
      return !scene.lent && !computerToMove && stage !== "over";
    },
    flags: () => table.game.screen.choice.game === "classic",
  };
}

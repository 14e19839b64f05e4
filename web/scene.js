// Keeps the field, its bar and the results card in step with the game on the table.

import { drawBar, drawClock } from "./bar.js";
import { Board } from "./board.js";
import { describeMove } from "./commentary.js";
import { byId } from "./dom.js";
import { Frame } from "./frame.js";
import { announce, focusField } from "./notices.js";
import { drawResult, summary } from "./result.js";
import { settings } from "./settings.js";
import { headline, isSolo } from "./words.js";

const VIBRATION_MS = 20;

export class Scene {
  board = new Board(byId("field"));
  frame = new Frame(this.board);
  /** While the field shows something else, the game is not drawn. */
  lent = false;
  /** @type {GameScreen | null} */
  #drawn = null;
  #resultSpoken = false;

  /** @param {GameScreen} screen */
  begin(screen) {
    this.#drawn = null;
    this.#resultSpoken = false;
    this.board.reset(screen);
    this.board.draw(screen.cells);
    byId("resume").hidden = true;
    byId("tool").hidden = screen.choice.game !== "classic";
    drawBar(screen, { best: null });
    drawResult(screen, { best: null });
    this.frame.fit();
  }

  /** @param {import("./game.js").Game} game */
  draw(game) {
    if (this.lent) return;
    const { screen, standing, phase } = game;
    const before = this.#drawn;
    const moved = !!before?.record && before.moves < screen.moves;
    this.#drawn = screen;
    this.drawPosition(
      game.slot.paused ? { ...screen, caption: "Paused" } : screen,
      standing,
      moved,
    );
    this.board.element.dataset.phase = phase;
    byId("tool").setAttribute("aria-pressed", `${settings.flagging}`);
    drawResult(screen, standing);
    this.tick(game);
    if (phase !== "wait") this.board.mark("pending", []);
    this.#drawPause(game);

    if (moved && screen.flagged && settings.vibrate) navigator.vibrate?.(VIBRATION_MS);
    if (moved) announce(describeMove(before, screen));
    else if (screen.record && !before?.record) announce(`${headline(screen)}.`);
    if (moved && before.computerToMove) this.frame.reveal(screen.last);
    if (phase === "over" && !this.#resultSpoken) {
      this.#resultSpoken = true;
      announce(`${headline(screen).replace("!", "")}. ${summary(screen, standing)}.`);
    }
  }

  /**
   * @param {GameScreen} screen
   * @param {Standing} standing
   * @param {boolean} animated
   */
  drawPosition(screen, standing, animated) {
    const { choice, stage, turn, winner, last } = screen;
    this.board.draw(screen.cells, animated ? (last ?? 0) : null);
    this.board.dim(settings.dim ? (screen.finished ?? "") : "");
    this.board.mark("last", isSolo(choice) ? [] : [last]);
    const live = stage !== "over" && !screen.computerToMove && !this.lent;
    this.board.element.classList.toggle("live", live);
    this.board.element.dataset.turn = `${turn}`;
    const side = stage === "over" ? winner : turn;
    byId("app").dataset.side = isSolo(choice) || side === null ? "" : `${side}`;
    drawBar(screen, standing);
    if (this.lent) drawClock(screen.elapsed);
  }

  /** @param {import("./game.js").Game} game */
  tick({ screen, clock }) {
    if (!this.lent) drawClock(screen.stage === "over" ? screen.elapsed : clock.ms);
  }

  /** @param {import("./game.js").Game} game */
  #drawPause({ screen, slot: { paused = false } }) {
    const button = byId("pause", HTMLButtonElement);
    button.disabled = screen.stage !== "moved";
    button.setAttribute("aria-pressed", `${paused}`);
    const [stage, resume] = [byId("stage"), byId("resume")];
    if (resume.hidden !== paused) return;
    const hadFocus = stage.contains(document.activeElement);
    resume.hidden = !paused;
    if (hadFocus) focusField();
  }
}

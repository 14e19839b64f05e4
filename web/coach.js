// Help during a game: a hint in two steps, and the chances on the field.

import { onRefusal } from "./ask.js";
import { byId, setText } from "./dom.js";
import { announce, focusField } from "./notices.js";
import { settings, settingsEvents } from "./settings.js";
import { chancesKey, sentence } from "./words.js";

export class Coach {
  #table;
  #scene;
  /** What the panel says, for as long as the field shows these cells. */
  #advice = /** @type {{ cells: string, text: string, hint?: Hint, told?: boolean } | null} */ (
    null
  );
  #chancesOn = false;
  #chances = /** @type {{ cells: string, overlay: Overlay | null } | null} */ (null);

  /**
   * @param {import("./table.js").Table} table
   * @param {import("./scene.js").Scene} scene
   */
  constructor(table, scene) {
    this.#table = table;
    this.#scene = scene;
    table.addEventListener("game", () => this.close());
    table.addEventListener("change", () => this.#draw());
    settingsEvents.addEventListener("change", () => this.#draw());
    this.#draw();
  }

  /** The first press marks the numbers, and the second shows the square. */
  async hint() {
    const { game } = this.#table;
    const hint = this.#advice?.hint;
    if (game.phase !== "play") return;
    if (hint) {
      this.#say({ cells: game.screen.cells, text: hint.text, hint, told: true });
      this.#scene.frame.reveal(hint.square);
      return announce(this.#scene.board.describe("The square", [hint.square]));
    }
    const reply = await this.#consult("hint");
    if (!reply) return;
    this.#say({ cells: reply.screen.cells, text: reply.hint.nudge, hint: reply.hint });
    this.#scene.frame.reveal(reply.hint.because[0] ?? null);
    announce(this.#scene.board.describe("Marked", reply.hint.because));
  }

  toggleChances() {
    this.#chancesOn = !this.#chancesOn;
    this.#chances = null;
    this.#draw();
  }

  close() {
    this.#chancesOn = false;
    this.#chances = this.#advice = null;
    this.#draw();
  }

  /** @param {{ cells: string, text: string, hint?: Hint, told?: boolean }} advice */
  #say(advice) {
    this.#advice = advice;
    announce(advice.text);
    this.#draw();
  }

  /** @param {string} op */
  #consult(op) {
    const { game } = this.#table;
    return game
      .consult(op)
      .catch(
        onRefusal(({ message }) =>
          this.#say({ cells: game.screen.cells, text: sentence(message) }),
        ),
      );
  }

  /** @param {string} cells */
  async #fetchChances(cells) {
    const chances = { cells, overlay: null };
    this.#chances = chances;
    chances.overlay = (await this.#consult("chances"))?.overlay ?? null;
    this.#draw();
  }

  #draw() {
    if (this.#scene.lent) return;
    const { screen, phase, slot } = this.#table.game;
    const { cells, choice, stage } = screen;
    const allowed =
      stage !== "over" && !screen.unaided && (choice.players === 1 || settings.helpForTwo);
    const offered = allowed && !slot.paused;
    if (this.#advice?.cells !== cells || !allowed) this.#advice = null;
    const wanted = offered && this.#chancesOn;
    if (wanted && phase === "play" && this.#chances?.cells !== cells) this.#fetchChances(cells);
    // The last chances stay up while the next are fetched, but not through the computer's run.
    const overlay = wanted && !screen.computerToMove ? (this.#chances?.overlay ?? null) : null;
    const { text, hint, told } = this.#advice ?? {};

    const { board } = this.#scene;
    if (overlay || !wanted || phase === "play" || screen.computerToMove) board.showChances(overlay);
    board.mark("because", hint?.because ?? []);
    board.mark("starred", hint && told ? [hint.square] : []);
    const panel = byId("advice");
    const shown = offered && (!!text || wanted);
    if (!shown && panel.contains(document.activeElement)) focusField();
    panel.hidden = !shown;
    setText(byId("advice-text"), text ?? chancesKey(overlay));
    byId("hint").hidden = !offered;
    setText(byId("hint-label"), hint && !told ? "Show" : "Hint");
    byId("chances").setAttribute("aria-pressed", `${this.#chancesOn}`);
  }
}

// Borrows the field to show something other than the game, which waits with its clock stopped.

import { byId, onClicks, setText } from "./dom.js";
import { focusField } from "./notices.js";

export class Viewer {
  #table;
  #scene;
  /** Aborted when this viewing ends. */
  #viewing = new AbortController();

  /**
   * @param {import("./table.js").Table} table
   * @param {import("./scene.js").Scene} scene
   */
  constructor(table, scene) {
    this.#table = table;
    this.#scene = scene;
    onClicks({ "close-viewer": () => this.close() });
    table.addEventListener("game", () => this.close());
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) this.close();
    });
  }

  /**
   * @param {"review" | "study"} kind
   * @param {GameScreen} screen
   * @returns {AbortSignal} tells when the viewing has ended
   */
  open(kind, screen) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#viewing.abort();
    this.#viewing = new AbortController();
    this.#scene.lent = true;
    this.#table.game.lookAway(true);
    byId("app").dataset.view = kind;
    this.#scene.begin(screen);
    return this.#viewing.signal;
  }

  /**
   * @param {GameScreen} screen
   * @param {{ overlay?: Overlay | null, starred?: number | null, because?: number[] }} marks
   */
  draw(screen, { overlay = null, starred = null, because = [] }) {
    const { board, frame } = this.#scene;
    this.#scene.drawPosition(screen, { best: null }, false);
    board.element.dataset.phase = "over";
    board.mark("last", [screen.last]);
    board.mark("starred", [starred]);
    board.mark("because", because);
    board.showChances(overlay);
    frame.reveal(screen.last ?? starred);
  }

  /**
   * @param {string} label
   * @param {string} text
   * @param {string} [grade]
   */
  say(label, text, grade = "note") {
    byId("verdict").dataset.grade = grade;
    setText(byId("verdict-label"), label);
    setText(byId("verdict-text"), text);
  }

  close() {
    if (!this.#scene.lent) return;
    this.#viewing.abort();
    this.#scene.lent = false;
    delete byId("app").dataset.view;
    this.#scene.begin(this.#table.game.screen);
    this.#table.game.lookAway(false);
    focusField();
  }
}

// Keeps the board in step with the state, and hands it the player's gestures.

import catalog from "generated/catalog";
import { judgeAim } from "../board/aim.js";
import { Board } from "../board/board.js";
import { Frame } from "../board/frame.js";
import { listenToKeys } from "../board/keys.js";
import { listenToMouse } from "../board/mouse.js";
import { listenToPinch } from "../board/pinch.js";
import { carryFocus } from "../board/refocus.js";
import { listenToTouch } from "../board/touch.js";
import { frameName } from "../platform/host.js";
import { t } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { onHappening } from "../state/replies.js";
import { gradedMove, may, panelOf, state, update } from "../state/state.js";
import { move, press } from "../state/taps.js";

/** @type {Record<string, string>} */
const SPOKEN = {
  ".": "square-closed",
  "?": "square-query",
  F: "square-flag",
  W: "square-wrong-flag",
  A: "square-orange",
  B: "square-blue",
  M: "square-mine",
  X: "square-exploded",
  0: "square-blank",
};

/** Formatting is too slow for every square of a vast field, so each kind is formatted once. */
const labels = new Map();

/** @type {import("../board/board.js").Labeller} */
function label(letter, row, column, percent) {
  const kind = `${state.language}${letter}${percent}`;
  if (!labels.has(kind)) {
    const content = t(SPOKEN[letter] ?? "square-number", { number: letter });
    const gaps = { content, row: "{row}", column: "{column}", percent: percent ?? 0 };
    labels.set(kind, t(percent === null ? "square" : "square-with-chance", gaps));
  }
  return labels.get(kind).replace("{row}", row).replace("{column}", column);
}

export class Field {
  #board;
  #frame;
  #id = /** @type {string | null} */ (null);
  #language = "";
  #presses = 0;
  #refocus;
  /** Each forgets a press in progress. */
  #cancellers;

  /** @param {HTMLElement} element */
  constructor(element) {
    const board = new Board(element, label);
    this.#board = board;
    const frame = new Frame(board, ({ zoom, overflows, turned }) => {
      if (zoom !== state.zoom || overflows !== state.overflows || turned !== state.turned)
        update({ zoom, overflows, turned });
    });
    this.#frame = frame;
    // Embeds in one tab share its sessionStorage.
    this.#refocus = carryFocus(board, frame, `${catalog.keys.prefix}focus.${frameName}`);
    /** @param {import("../board/frame.js").Zoom} zoom */
    const zoomByKey = (zoom) => {
      frame.toggle(zoom);
      if (element.contains(document.activeElement)) frame.reveal([board.cursor]);
    };
    /** @type {Record<string, () => unknown>} */
    const commands = {
      ...actions,
      enlarge: () => zoomByKey("enlarge"),
      fit: () => zoomByKey("fit"),
    };
    /** @type {import("../board/controls.js").Controls} */
    const controls = {
      act: move,
      command: (name) => commands[name](),
      aimed: judgeAim(frame),
      press: (square, gesture = "tap") => this.#press(square, gesture),
      listening: () => may("move"),
      flaggable: (square) => may("flag") && !/\d/.test(state.screen.board.cells[square]),
      longPress: () => state.settings.hold,
      rebound: () => state.settings.keys,
      keysFollowPointer: () => state.settings.pointerKeys && !state.dialog && !state.place,
    };
    this.#cancellers = [listenToTouch(board, controls), listenToMouse(board, controls)];
    listenToKeys(board, controls);
    listenToPinch(frame);
    onHappening(({ byRival, square }) => byRival && square !== null && frame.reveal([square]));
  }

  /** @param {import("../board/frame.js").Zoom} zoom */
  zoom(zoom) {
    this.#frame.toggle(zoom);
  }

  focus() {
    this.#board.focus(this.#board.cursor, true);
  }

  draw() {
    const { screen, hint } = state;
    const [shown, study] = [screen.board, panelOf("study")];
    const board = this.#board;
    this.#frame.configure(state.settings);
    const resized = shown.cols !== board.cols || shown.rows !== board.rows;
    const another = screen.id !== this.#id || resized;
    if (another) {
      // A press begun on the blank that stood in for a game still means that game.
      if (this.#id || resized) for (const cancel of this.#cancellers) cancel();
      this.#id = screen.id;
      board.reset(shown);
      this.#frame.watch([]);
    }
    if (this.#language && this.#language !== state.language) board.relabel();
    this.#language = state.language;
    const [step, told] = [gradedMove(), hint?.told ? hint.advice : null];
    const starred = told?.square ?? step?.better ?? null;
    const because = (hint?.advice ?? step ?? study)?.because ?? [];
    const mines = (told ?? step)?.mines ?? [];
    const ahead = state.ahead?.screen === screen ? state.ahead : null;
    const origin = shown.ripples ? (ahead?.square ?? state.ripple) : null;
    board.draw((ahead ?? shown).cells, origin, !ahead && state.blasted);
    if (another) this.#frame.fit(); // squares have no size until they are drawn
    board.dim(state.settings.dim ? shown.satisfied : "");
    board.showChances(state.chances?.percents ?? []);
    board.mark("last", shown.last);
    board.mark("trail", shown.trail);
    board.mark("plain", state.chances?.plain ?? []);
    board.mark("pending", [...state.pending.map(({ square }) => square), ...shown.pending]);
    const area = shown.area.length ? shown.area : ((told ?? step)?.area ?? []);
    board.mark("aimed", area);
    board.mark("swept", state.sweep);
    board.mark("target", [screen.bomb?.square ?? null]);
    board.mark("crater", shown.craters);
    board.element.classList.toggle("aiming", !!screen.bomb?.inHand);
    board.mark("because", because);
    board.mark("proved-mine", mines);
    board.mark("proved-safe", told?.safe ?? []);
    board.mark("flooded", step?.flooded ?? []);
    board.mark("starred", study?.starred ?? [starred]);
    board.element.classList.toggle("numbered", !!panelOf("editor"));
    board.element.classList.toggle("live", may("move"));

    const wanted = [starred, ...(panelOf("review") ? shown.last : []), ...because, ...mines];
    this.#frame.watch(wanted.filter((square) => square !== null));
    this.#refocus(state.confirmed);
  }

  /**
   * @param {number | null} square
   * @param {import("../board/controls.js").Gesture} gesture
   */
  async #press(square, gesture) {
    const count = ++this.#presses;
    this.#board.mark("pressed", [square]);
    const squares = square !== null && (await press(gesture, square));
    if (squares && count === this.#presses) this.#board.mark("pressed", squares);
  }
}

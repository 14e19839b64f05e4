// Which game is on the table, and the one that it replaced.

import { ask, onRefusal } from "./ask.js";
import { blankScreen, completed, DAILY, usualChoice } from "./choices.js";
import { Game, settle } from "./game.js";
import { dismiss, notify } from "./notices.js";
import { askWithProfile } from "./profile.js";
import { freshSeed } from "./random.js";
import * as slots from "./slots.js";
import { report } from "./store.js";
import { sentence } from "./words.js";

const MOST_SHELVED = 5;
const PRACTICE =
  "Today’s first attempt has been made, so this is practice. A new board comes at midnight UTC.";

/**
 * Fires `game` for another game, `choice` when the menus should follow it, `change` when it should
 * be drawn, and `input` for a move.
 */
export class Table extends EventTarget {
  /** @type {Game} set by `start`, before anything listens for input */
  game = /** @type {any} */ (null);

  /**
   * @param {Choice} choice what to deal, unless a saved game matches
   * @param {(slot: Slot) => boolean} matches
   */
  async start(choice, matches) {
    const slot = await slots.takeUp(matches);
    if (slot) this.#resume(slot);
    else this.deal(choice);
    this.#tidy();
  }

  /** @param {Choice} choice */
  deal(choice) {
    this.replace(blankScreen(choice), () => this.#dealt(choice));
  }

  /**
   * Shows a new game at once, keeping one that is under way to be brought back.
   * @param {GameScreen} screen
   * @param {() => Promise<GameScreen>} [first] the real screen, if that one only stands in
   * @param {string} [news] what to tell the player
   */
  replace(screen, first = async () => screen, news = "") {
    const old = /** @type {Game | null} */ (this.game);
    const previous = old && this.#putAway(old);
    const settled = screen.stage;
    const slot = { id: freshSeed(), screen, elapsed: 0, settled, savedAt: 0, previous };
    this.#show(slot, first).catch(
      onRefusal(({ message }) => {
        notify("refusal", sentence(message));
        if (old?.screen.underWay) this.bringBack();
        else this.deal(completed({ ...screen.choice, field: null }));
      }),
    );
    if (old?.screen.underWay) {
      notify("undo", news || "New game dealt.", {
        label: "Bring back",
        run: () => this.bringBack(),
      });
    } else if (news) {
      notify("undo", news);
    }
  }

  /**
   * @param {Action} action
   * @param {number} square
   * @returns {boolean} whether the input was taken
   */
  act(action, square) {
    const taken = this.game.act(action, square);
    if (taken) this.dispatchEvent(new Event("input"));
    return taken;
  }

  /** Goes on with an imported game, unless one is under way here. */
  async takeUpImported() {
    const { game } = this;
    const slot = !game.screen.underWay && (await slots.takeUp((s) => s.screen.underWay, null));
    if (slot && game === this.game) this.#resume({ ...slot, previous: this.#putAway(game) });
    else this.game.refreshStanding();
  }

  get canBringBack() {
    return !!slots.load(this.game.slot.previous)?.shelved;
  }

  bringBack() {
    return this.takeFromShelf(this.game.slot.previous);
  }

  /**
   * @param {string | null} id
   * @returns {Promise<boolean>} false if it is gone, or another page has it
   */
  async takeFromShelf(id) {
    if (!id || !slots.load(id)?.shelved || !(await slots.hold(id))) return false;
    const slot = slots.load(id);
    if (!slot?.shelved) return false;
    dismiss("undo");
    if (this.game.slot.previous === id) this.game.slot.previous = null;
    this.#resume({ ...slot, shelved: false, previous: this.#putAway(this.game) });
    return true;
  }

  /**
   * @param {Choice} choice
   * @returns {Promise<GameScreen>}
   */
  async #dealt(choice) {
    const { game } = this;
    const { attempt, ...screen } = await askWithProfile("deal", { choice, seed: freshSeed() });
    // If today's board was begun and put aside, the attempt goes on in place of a practice game.
    if (attempt && game === this.game && !(await this.takeFromShelf(attempt))) {
      notify("daily", PRACTICE);
    }
    return screen;
  }

  /**
   * @param {Game} game
   * @returns {string | null} the game to offer back
   */
  #putAway(game) {
    const { slot } = game;
    game.leave();
    if (!slot.screen.underWay) {
      slots.discard(slot.id);
      return slot.previous;
    }
    Object.assign(slot, { shelved: true, previous: null });
    game.save();
    // Daily attempts are counted apart, so that quick games cannot push one out.
    for (const daily of [false, true]) {
      const alike = slots.shelved().filter(({ screen }) => !!screen.unaided === daily);
      for (const { id } of alike.slice(MOST_SHELVED)) slots.discard(id);
    }
    return slot.id;
  }

  /** @param {Slot} slot */
  #resume(slot) {
    const { record, choice, stage } = slot.screen;
    // A daily board on which nobody moved may be yesterday's.
    const stands = record && !(choice.field === DAILY && stage === "fresh");
    const first = () => (stands ? ask("resume", { record }) : this.#dealt(choice));
    this.#show(slot, first).catch(
      onRefusal(({ kind }) => {
        this.game.leave();
        if (kind === "newer") report("newer");
        else slots.setAside(slot.id);
        this.game = /** @type {any} */ (null);
        this.deal(usualChoice());
      }),
    );
  }

  /**
   * @param {Slot} slot
   * @param {() => Promise<GameScreen>} first
   */
  #show(slot, first) {
    slots.hold(slot.id);
    dismiss("daily");
    let shown = "";
    const changed = () => {
      const kind = JSON.stringify([slot.screen.choice, !slot.screen.record]);
      if (kind !== shown) this.dispatchEvent(new Event("choice"));
      shown = kind;
      this.dispatchEvent(new Event("change"));
    };
    this.game = new Game(slot, changed);
    this.game.save();
    this.dispatchEvent(new Event("game"));
    return this.game.open(first);
  }

  /** Also catches a win whose page closed before the profile took it in. */
  async #tidy() {
    for await (const slot of slots.leftovers()) {
      if (slot.id === this.game.slot.id) continue;
      await (slot.screen.record ? settle(slot) : Promise.resolve()).then(
        () => slots.discard(slot.id),
        onRefusal(({ kind }) => (kind === "newer" ? slots.release : slots.setAside)(slot.id)),
      );
    }
  }
}

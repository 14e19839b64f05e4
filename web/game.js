// One game: its moves go to the engine in order, and each reply is saved and shown.

import { ask, engineIsReady, onRefusal } from "./ask.js";
import { Clock } from "./clock.js";
import { announce, notify } from "./notices.js";
import { askWithProfile } from "./profile.js";
import { freshSeed } from "./random.js";
import { settings } from "./settings.js";
import * as slots from "./slots.js";
import { sentence } from "./words.js";

export class Game {
  /** @type {Standing} */
  standing = { best: null };
  /** Whether the engine has given its first screen. */
  opened = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #left = false;
  #onChange;

  /**
   * @param {Slot} slot
   * @param {() => void} onChange
   */
  constructor(slot, onChange) {
    this.slot = slot;
    this.clock = new Clock(slot.elapsed);
    this.#onChange = onChange;
  }

  get screen() {
    return this.slot.screen;
  }

  get phase() {
    if (this.#waiting || this.screen.computerToMove) return "wait";
    return this.screen.stage === "over" ? "over" : "play";
  }

  /**
   * Takes its first screen from the engine. Input made meanwhile waits behind it.
   * @param {() => Promise<GameScreen>} first
   */
  open(first) {
    return this.#enqueue(async () => {
      const screen = await first();
      if (this.#left) return;
      if (screen.elapsed > this.clock.ms) this.clock = new Clock(screen.elapsed);
      this.standing = await askWithProfile("standing", { record: screen.record });
      this.opened = true;
      await this.#accept(screen);
    });
  }

  /**
   * @param {Action} action
   * @param {number} square
   * @returns {boolean} whether the input was taken
   */
  act(action, square) {
    const { stage, computerToMove, record, choice } = this.screen;
    if (stage === "over" || computerToMove) return false;
    // Until a duel is dealt, nobody can know what a tap would mean.
    if (!record && choice.game === "duel") return false;
    // Taps made blind, behind a first dig that waits for the engine, would only lose the game.
    if (!engineIsReady() && this.#waiting > 1) return false;
    const details = { action, square, flagging: settings.flagging, time: this.clock.ms };
    this.#move(() => ask("act", { ...details, record: this.screen.record }));
    return true;
  }

  async refreshStanding() {
    if (!this.opened) return;
    this.standing = await askWithProfile("standing", { record: this.screen.record });
    this.#changed();
  }

  save() {
    this.slot.elapsed = this.clock.ms;
    slots.save(this.slot);
  }

  /** From now on, replies for this game are dropped. */
  leave() {
    this.#left = true;
    this.clock.run(false);
  }

  /** @param {() => Promise<void>} job */
  #enqueue(job) {
    this.#waiting += 1;
    const done = this.#queue
      .then(() => (this.#left ? undefined : job()))
      .finally(() => {
        this.#waiting -= 1;
        this.#changed();
      });
    this.#queue = done.catch(() => {});
    this.#changed();
    return done;
  }

  /** @param {() => Promise<GameScreen>} request */
  #move(request) {
    this.#enqueue(async () => this.#accept(await request())).catch(
      onRefusal(({ kind, message }) => {
        if (kind === "illegal") announce(sentence(message));
        else notify("refusal", sentence(message));
      }),
    );
  }

  /** @param {GameScreen} screen */
  async #accept(screen) {
    if (this.#left) return;
    this.slot.screen = screen;
    this.clock.run(screen.stage === "moved");
    this.save();
    this.#changed();
    if (this.slot.settled !== screen.stage) {
      this.standing = await settle(this.slot);
      if (!this.#left) this.save();
    }
    if (screen.computerToMove) this.#letComputerMove();
  }

  /** Outside the queue, so that taps already in it are refused rather than played later. */
  async #letComputerMove() {
    await this.#queue;
    const pause = new Promise((done) => setTimeout(done, settings.pace));
    this.#move(async () => {
      const details = { record: this.screen.record, seed: freshSeed(), time: this.clock.ms };
      const [screen] = await Promise.all([ask("computer", details), pause]);
      return screen;
    });
  }

  #changed() {
    if (!this.#left) this.#onChange();
  }
}

/**
 * Lets the profile take in how far a game has come.
 * @param {Slot} slot
 * @returns {Promise<Standing>}
 */
export async function settle(slot) {
  const { record, stage } = slot.screen;
  const standing = await askWithProfile("settle", { record, id: slot.id, since: slot.settled });
  slot.settled = stage;
  return standing;
}

// One game: its moves go to the engine in order, and each reply is saved and shown.

import { ask, engineIsReady, onRefusal, Refusal } from "./ask.js";
import { DAILY } from "./choices.js";
import { Clock } from "./clock.js";
import { announce, dismiss, notify } from "./notices.js";
import { askWithProfile } from "./profile.js";
import { freshSeed } from "./random.js";
import { keepRecent } from "./recent.js";
import { searchForBoard } from "./search.js";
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
  #away = false;
  #searching = false;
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
      this.standing = await askWithProfile("standing", { record: screen.record, id: this.slot.id });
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
    if (stage === "over" || computerToMove || this.slot.paused || this.#searching) return false;
    // These begin with a square open, so until they are dealt nobody can know what a tap means.
    if (choice.field === DAILY ? !this.opened : !record && choice.game === "duel") return false;
    // Taps made blind, behind a first dig that waits for the engine, would only lose the game.
    if (!engineIsReady() && this.#waiting > 1) return false;
    const details = { action, square, flagging: settings.flagging, time: this.clock.ms };
    this.#move(() => this.#play(details));
    return true;
  }

  /**
   * Asks the coach, which marks the game as assisted.
   * @param {string} op
   * @returns {Promise<any>} nothing if the game has been left
   */
  consult(op) {
    return this.#enqueue(async () => {
      const reply = await ask(op, { record: this.screen.record, helpForTwo: settings.helpForTwo });
      await this.#accept(reply.screen);
      return this.#left ? undefined : reply;
    });
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.slot.paused = paused && this.screen.stage === "moved";
    this.#runClock();
    this.save();
    this.#changed();
  }

  /** @param {boolean} away whether the field is showing something else */
  lookAway(away) {
    this.#away = away;
    this.#runClock();
    this.#changed();
  }

  async refreshStanding() {
    if (!this.opened) return;
    this.standing = await askWithProfile("standing", {
      record: this.screen.record,
      id: this.slot.id,
    });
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
    dismiss("search");
  }

  #runClock() {
    this.clock.run(this.screen.stage === "moved" && !this.slot.paused && !this.#away);
  }

  /**
   * @param {object} details
   * @returns {Promise<GameScreen>}
   */
  async #play(details) {
    const request = { ...details, record: this.screen.record };
    try {
      const reply = await ask("act", request);
      if (reply.record || this.#left) return reply;
      this.#searching = true;
      return (await searchForBoard(request, () => !this.#left)) ?? this.screen;
    } catch (error) {
      if (!(error instanceof Refusal && error.kind === "dense")) throw error;
      const run = () => {
        dismiss("search");
        this.#move(() => this.#play({ ...details, ordinary: true }));
      };
      if (!this.#left) notify("search", sentence(error.message), { label: "Ordinary board", run });
      return this.screen;
    } finally {
      this.#searching = false;
    }
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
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
    const wasUnderWay = this.screen.underWay;
    this.slot.screen = screen;
    if (screen.stage === "over") this.slot.paused = false;
    this.#runClock();
    this.save();
    this.#changed();
    if (this.slot.settled !== screen.stage || wasUnderWay !== screen.underWay) {
      if (screen.stage === "over") keepRecent(this.slot);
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

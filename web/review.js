// Steps through a finished game while the engine judges its moves, a few at a time.

import { ask, onRefusal } from "./ask.js";
import { drawWinningChances } from "./charts.js";
import { byId, onClicks } from "./dom.js";
import { openShare } from "./links.js";
import { notify } from "./notices.js";
import { headline, isSolo, place, sentence, sideName } from "./words.js";

const slider = byId("review-slider", HTMLInputElement);

/**
 * @typedef {object} Reading one game's review, as far as it has come
 * @property {GameScreen} screen
 * @property {string} id
 * @property {AbortSignal} ended
 * @property {Step[]} steps
 * @property {Map<number, Promise<Moment>>} moments
 * @property {{ skill: string, luck: string }[] | null} sides
 */

export class Review {
  #table;
  #viewer;
  #reading = /** @type {Reading} */ (/** @type {unknown} */ (null));
  #chances = false;

  /**
   * @param {import("./table.js").Table} table
   * @param {import("./viewer.js").Viewer} viewer
   */
  constructor(table, viewer) {
    this.#table = table;
    this.#viewer = viewer;
    slider.addEventListener("input", () => this.#draw());
    onClicks({
      "review-back": () => this.#goTo(slider.valueAsNumber - 1),
      "review-on": () => this.#goTo(slider.valueAsNumber + 1),
      "review-mistake": () => this.#toNextMistake(),
      "review-chances": () => this.#showChances(!this.#chances),
      "review-retry": () => this.#retry(),
      "review-share": () => openShare(this.#reading.screen.record, this.#reading.id),
    });
    // The slider and the field have their own use for the arrows.
    addEventListener("keydown", ({ key, target, defaultPrevented }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const taken = defaultPrevented || target === slider || document.querySelector("dialog[open]");
      if (step && !taken && this.#reading?.ended.aborted === false) {
        this.#goTo(slider.valueAsNumber + step);
      }
    });
  }

  /**
   * @param {GameScreen} screen
   * @param {string} id the game's, if it was played here
   * @param {number} [index] where to begin: by default the end, or the dig that lost
   * @returns {AbortSignal} tells when the review is left
   */
  open(screen, id, index = screen.moves - Number(screen.cells.includes("X"))) {
    const ended = this.#viewer.open("review", screen);
    this.#reading = { screen, id, ended, steps: [], moments: new Map(), sides: null };
    byId("review-graph").replaceChildren();
    byId("review-track").dataset.game = screen.choice.game;
    slider.max = `${screen.moves}`;
    slider.value = `${index}`;
    slider.focus({ preventScroll: true });
    this.#showChances(false);
    this.#judge(this.#reading);
    return ended;
  }

  /** @param {Reading} reading */
  async #judge(reading) {
    const { screen, steps, ended } = reading;
    const { record, moves, choice } = screen;
    const progress = byId("review-progress", HTMLProgressElement);
    progress.hidden = false;
    progress.value = 0;
    // Judging a duel's move keeps the engine busy, and stepping should not wait for that.
    for (let index = 0; choice.game === "duel" && index <= moves && !ended.aborted; index++) {
      await momentAt(reading, index);
    }
    while (steps.length < moves && !ended.aborted) {
      const from = steps.length;
      steps.push(...(await ask("review", { record, index: from })).steps);
      if (ended.aborted) return;
      progress.value = steps.length / moves;
      drawWinningChances(byId("review-graph"), screen, steps);
      if (slider.valueAsNumber >= from) this.#draw();
      else this.#enableButtons();
    }
    if (ended.aborted) return;
    const brief = steps.map(({ side, chance, loss, hit, mistake }) => ({
      side,
      chance,
      loss,
      hit,
      mistake,
    }));
    reading.sides = (await ask("summary", { record, steps: brief })).sides;
    if (ended.aborted) return;
    progress.hidden = true;
    this.#draw();
  }

  /** @param {number} index */
  #goTo(index) {
    slider.value = `${index}`;
    this.#draw();
  }

  #toNextMistake() {
    const all = this.#reading.steps.flatMap((step, index) =>
      this.#isOwnMistake(step) ? index : [],
    );
    if (all.length) this.#goTo(all.find((index) => index > slider.valueAsNumber) ?? all[0]);
  }

  /** @param {Step} step */
  #isOwnMistake({ mistake, side }) {
    return mistake && !(this.#reading.screen.choice.level && side);
  }

  /** @param {boolean} on */
  #showChances(on) {
    this.#chances = on;
    byId("review-chances").setAttribute("aria-pressed", `${on}`);
    this.#draw();
  }

  #retry() {
    const { screen, ended } = this.#reading;
    // Nothing is left to play at the very end, so from there it is the whole game again.
    const index =
      slider.valueAsNumber < screen.moves || screen.stage !== "over" ? slider.valueAsNumber : 0;
    ask("retry", { record: screen.record, index }).then(
      (again) => ended.aborted || this.#table.replace(again),
      onRefusal(({ message }) => notify("refusal", sentence(message))),
    );
  }

  #enableButtons() {
    const none = !this.#reading.steps.some((step) => this.#isOwnMistake(step));
    byId("review-mistake", HTMLButtonElement).disabled = none;
  }

  async #draw() {
    const [reading, index, chances] = [this.#reading, slider.valueAsNumber, this.#chances];
    const { screen, steps } = reading;
    this.#enableButtons();
    const { position, over, next, overlay } = await momentAt(reading, index, chances);
    if (reading.ended.aborted || index !== slider.valueAsNumber || chances !== this.#chances)
      return;

    const step = /** @type {Step | undefined} */ (steps[index]);
    const mover = isSolo(screen.choice) ? "" : `: ${sideName(screen.choice, position.turn)}`;
    const caption = next === null ? undefined : `Move ${index + 1} of ${screen.moves}${mover}`;
    /** @type {GameScreen} */
    const shown = { ...screen, ...position, stage: over ? "over" : "moved", last: next, caption };
    this.#viewer.draw(shown, { overlay, starred: step?.better });
    const where = next === null ? "" : `, at ${place(next, screen.cols)}`;
    const better =
      typeof step?.better === "number" ? `; starred: ${place(step.better, screen.cols)}` : "";
    slider.setAttribute("aria-valuetext", `${caption ?? headline(shown)}${where}${better}`);
    byId("review-retry").textContent = over ? "Try again" : "Try from here";

    if (step) this.#viewer.say(step.label, `${step.text} ${step.sequel}`.trim(), step.grade);
    else if (next === null && reading.sides) this.#viewer.say("", summaryOf(reading));
    else this.#viewer.say("", "Reviewing the moves…");
  }
}

/**
 * @param {Reading} reading
 * @param {number} index
 * @returns {Promise<Moment>}
 */
function momentAt({ screen, moments }, index, chances = false) {
  const fetch = () => ask("position", { record: screen.record, index, chances });
  if (chances || screen.choice.game !== "duel") return fetch();
  const moment = moments.get(index) ?? fetch();
  moments.set(index, moment);
  return moment;
}

/** @param {Reading} reading */
function summaryOf({ screen: { choice }, sides }) {
  const lines = sides?.map(({ skill, luck }, side) => {
    const who = isSolo(choice) ? "" : `${sideName(choice, side)}. `;
    return `${who}Skill: ${skill}. Luck: ${luck}.`;
  });
  return lines?.join("\n") ?? "";
}

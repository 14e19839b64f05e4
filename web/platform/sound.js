// Every sound, made from a few oscillators.

import { THROW_MS } from "../board/board.js";

const LANDS = THROW_MS / 1000;
const A4_HZ = 440;
const VOLUME = 0.16;
/** A major pentatonic scale, in semitones: any run of it sounds well. */
const SCALE = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 11;

/** @typedef {[semitones: number, start: number, seconds: number, wave?: OscillatorType, slideTo?: number]} Note */

/** @type {(semitones: number[], apart: number, seconds: number) => Note[]} */
const tune = (semitones, apart, seconds) =>
  semitones.map((pitch, at) => [pitch, 0.2 + at * apart, seconds]);

/** @param {number} count of mines found before this one */
function rung(count) {
  const step = Math.min(count, HIGHEST_STEP);
  return SCALE[step % 5] + 12 * Math.floor(step / 5);
}

/** @type {Record<string, (happening: import("../engine/protocol.js").Happening) => Note[]>} */
const SOUNDS = {
  mine: ({ run, byRival }) => [[rung(run - 1) + (byRival ? -9 : 3), 0, 0.28]],
  safe: () => [[-12, 0, 0.07, "sine", -17]],
  miss: () => [[-9, 0, 0.22, "square", -16]],
  flood: () => [-14, -10, -7, -2, 2].map((pitch, at) => [pitch, at * 0.035, 0.12, "sine"]),
  flag: () => [[10, 0, 0.04, "sine", 15]],
  blast: () => [[-19, 0, 0.5, "sawtooth", -46]],
  bomb: ({ found }) => [
    [22, 0, LANDS, "sine", 3],
    [-22, LANDS, 0.9, "sawtooth", -52],
    [-27, LANDS, 0.7, "square", -56],
    [-17, LANDS + 0.03, 0.35, "sawtooth", -44],
    ...found.map((_, at) => /** @type {Note} */ ([rung(at) + 3, 2 * LANDS + at * 0.09, 0.25])),
  ],
  turn: ({ byRival }) => tune(byRival ? [10, 15] : [], 0.08, 0.12),
  won: () => tune([3, 7, 10, 15], 0.11, 0.4),
  best: () => tune([3, 7, 10, 15, 10, 15, 19, 22], 0.1, 0.4),
  lost: () => tune([-2, -6, -9, -14], 0.17, 0.35),
  drawn: () => tune([3, 3], 0.17, 0.25),
};

/** @type {AudioContext | undefined} */
let audio;

/** Reaching the sound device can take several frames, which a first tap should not wait for. */
export function prepare() {
  if (audio || !globalThis.AudioContext) return;
  audio = new AudioContext();
  audio.suspend().catch(() => {});
}

/** Browsers let sound begin only during a gesture. */
export function wake() {
  prepare();
  audio?.resume().catch(() => {});
}

/** @param {import("../engine/protocol.js").Happening} happening */
export function sound(happening) {
  if (audio?.state !== "running") return;
  for (const note of SOUNDS[happening.type]?.(happening) ?? []) play(audio, note);
}

/** @param {number} semitones above A4 */
const hertz = (semitones) => A4_HZ * 2 ** (semitones / 12);

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function play(context, [pitch, start, seconds, type = "triangle", slideTo = pitch]) {
  const [begin, end] = [context.currentTime + start, context.currentTime + start + seconds];
  const tone = new OscillatorNode(context, { type, frequency: hertz(pitch) });
  const swell = new GainNode(context, { gain: 0 });
  tone.frequency
    .setValueAtTime(hertz(pitch), begin)
    .exponentialRampToValueAtTime(hertz(slideTo), end);
  swell.gain
    .setValueAtTime(0, begin)
    .linearRampToValueAtTime(VOLUME, begin + 0.008)
    .exponentialRampToValueAtTime(0.001, end);
  tone.connect(swell).connect(context.destination);
  tone.start(begin);
  tone.stop(end);
}

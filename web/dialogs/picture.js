// A picture of the game on screen, to send with its link.

import { shapesOf } from "../cast/drawing.js";
import { t, words } from "../platform/words.js";

/** @import { Board, Face, Screen, Seat } from "../engine/protocol.js" */
/** @typedef {{ canvas: HTMLCanvasElement, file: Promise<File | null> }} Picture */
/** @typedef {CanvasRenderingContext2D} Pen */

const [WIDTH, MARGIN, HEAD, FOOT, PORTRAIT] = [900, 40, 250, 100, 150];
const TALLEST_FIELD = WIDTH - 2 * MARGIN;
const SIDES = ["orange", "blue"];
/** @type {Record<string, string>} */
const MINES = { A: "orange-fill", B: "blue-fill", M: "unfound", X: "blast", F: "cloth-red" };

/** @type {Map<string, string>} */
const colours = new Map();

/** A token's colour in the theme that is on. @param {string} token */
function colour(token) {
  if (!colours.has(token)) {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = `var(--${token})`;
    colours.set(token, getComputedStyle(probe).color);
    probe.remove();
  }
  return colours.get(token) ?? "";
}

/** @type {(pen: Pen, text: string, x: number, y: number, size: number, token: string, room?: number) => void} */
function write(pen, text, x, y, size, token, room) {
  pen.font = `600 ${size}px ${getComputedStyle(document.body).getPropertyValue("--rounded")}`;
  pen.fillStyle = colour(token);
  pen.fillText(text, x, y, room);
}

/** @type {(pen: Pen, x: number, y: number, size: number, token: string) => void} */
function mine(pen, x, y, size, token) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 24, size / 24);
  pen.fillStyle = pen.strokeStyle = colour(token);
  pen.lineWidth = 3;
  pen.stroke(new Path2D("M0-9V9M-9 0H9M-6.4-6.4 6.4 6.4M6.4-6.4-6.4 6.4"));
  pen.fill(new Path2D("M-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0"));
  pen.fillStyle = colour("art-white");
  pen.fill(new Path2D("M-4.4-2.5a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0-3.8 0"));
  pen.restore();
}

/** @type {(pen: Pen, face: Face, x: number, y: number) => void} */
function portrait(pen, face, x, y) {
  pen.save();
  pen.translate(x, y);
  pen.scale(PORTRAIT / 64, PORTRAIT / 64);
  pen.lineWidth = 1.7;
  pen.strokeStyle = colour("art-line");
  for (const { d, fill, line, twin } of shapesOf(face)) {
    const path = new Path2D(d);
    const mirrored = new Path2D();
    mirrored.addPath(path, { a: -1, e: 64 });
    for (const each of twin ? [path, mirrored] : [path]) {
      if (fill) pen.fillStyle = colour(`art-${fill}`);
      if (fill) pen.fill(each);
      if (line) pen.stroke(each);
    }
  }
  pen.restore();
}

/** @type {(pen: Pen, seat: Seat, side: number) => void} */
function seat(pen, { name, score, face }, side) {
  const x = side ? WIDTH - MARGIN - PORTRAIT : MARGIN;
  const y = HEAD - PORTRAIT - MARGIN / 2;
  if (face) portrait(pen, face, x, y);
  else mine(pen, x + PORTRAIT / 2, y + PORTRAIT / 2, PORTRAIT, `${SIDES[side]}-fill`);
  const middle = WIDTH / 2 + (side ? 1 : -1) * 140;
  write(pen, words(name), middle, y + 35, 36, "faint", 210);
  write(pen, `${score}`, middle, y + 105, 100, SIDES[side], 210);
}

/** @type {(pen: Pen, board: Pick<Board, "cols" | "rows" | "cells">, size: number) => void} */
function field(pen, { cols, rows, cells }, size) {
  const left = Math.round((WIDTH - cols * size) / 2);
  pen.lineWidth = 16;
  pen.strokeStyle = colour("hedge");
  pen.strokeRect(left, HEAD, cols * size, rows * size);
  [...cells].forEach((letter, square) => {
    const [column, row] = [square % cols, Math.floor(square / cols)];
    const [x, y] = [left + column * size, HEAD + row * size];
    const ground = ".?FW".includes(letter) ? "turf" : "sand";
    pen.fillStyle = colour((column + row) % 2 ? ground : `${ground}-too`);
    pen.fillRect(x, y, size, size);
    if (MINES[letter]) mine(pen, x + size / 2, y + size / 2, size * 0.85, MINES[letter]);
    if (+letter) write(pen, letter, x + size / 2, y + size * 0.54, size * 0.7, `digit-${letter}`);
  });
}

/** @type {(screen: Screen, spoils: boolean) => Picture} */
function draw({ board, bar }, spoils) {
  const shown = spoils ? { cols: 10, rows: 2, cells: ".".repeat(20) } : board;
  const size = Math.floor(TALLEST_FIELD / Math.max(shown.cols, shown.rows));
  const canvas = document.createElement("canvas");
  const height = HEAD + shown.rows * size + FOOT;
  Object.assign(canvas, { id: "picture", width: WIDTH, height });
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", t("share-picture"));
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  colours.clear();
  Object.assign(pen, {
    textAlign: "center",
    textBaseline: "middle",
    lineCap: "round",
    lineJoin: "round",
  });
  pen.direction = document.dir === "rtl" ? "rtl" : "ltr";
  pen.fillStyle = colour("page");
  pen.fillRect(0, 0, WIDTH, height);
  const [y, letters] = bar.seats.length ? [50, 48] : [HEAD / 2, 84];
  write(pen, words(bar.headline), WIDTH / 2, y, letters, "ink", TALLEST_FIELD);
  for (const [side, each] of bar.seats.entries()) seat(pen, each, side);
  field(pen, shown, size);
  write(pen, t("page-title"), WIDTH / 2, height - FOOT / 2 + 4, 48, "orange");
  // A share must begin soon after its tap, so the file is begun beforehand.
  const file = new Promise((made) => canvas.toBlob(made)).then(
    (blob) => blob && new File([blob], "mine-duel.png", { type: blob.type }),
  );
  return { canvas, file };
}

/** @type {{ of: string, picture: Picture } | undefined} */
let latest;

/** With a closed strip of meadow in place of a field that would spoil. @type {typeof draw} */
export function pictureOf(screen, spoils) {
  const { lang, dataset } = document.documentElement;
  const of = JSON.stringify([
    screen.board.cells,
    screen.bar.headline,
    screen.bar.seats,
    spoils,
    lang,
    dataset.theme,
  ]);
  if (latest?.of !== of) latest = { of, picture: draw(screen, spoils) };
  return latest.picture;
}

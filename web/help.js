// "How to play": picks the game's page and draws its small positions.

import { openDialog } from "./dialogs.js";
import { byId, make } from "./dom.js";
import { paint } from "./squares.js";

/**
 * `data-rows` holds the field's letters, and `s` for a closed square that is safe. `data-labels`
 * names the first row's squares.
 * @param {HTMLElement} figure
 */
function drawFigure(figure) {
  const { rows = "", labels = "" } = figure.dataset;
  const lines = rows.split("/").map((row) => {
    const cells = Array.from(row, (letter) => {
      const cell = make("div", { className: letter === "s" ? "proved-safe" : "" });
      paint(cell, letter === "s" ? "." : letter);
      return cell;
    });
    return make("div", {}, ...cells);
  });
  const names = Array.from(labels, (label) => make("span", {}, label));
  figure.replaceChildren(make("div", {}, ...names), ...lines);
}

/** @param {string} game */
function turnTo(game) {
  for (const name of ["duel", "classic"]) {
    byId(`help-${name}`).hidden = name !== game;
    byId(`help-show-${name}`).setAttribute("aria-pressed", `${name === game}`);
  }
}

/** @param {string} game */
export function openHelp(game) {
  for (const figure of byId("help").querySelectorAll("[data-rows]:empty")) {
    drawFigure(/** @type {HTMLElement} */ (figure));
  }
  for (const name of ["duel", "classic"]) byId(`help-show-${name}`).onclick = () => turnTo(name);
  turnTo(game);
  openDialog("help");
}

// "How to play": a page for each game, with small drawn positions.

import catalog from "generated/catalog";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { paint } from "../board/squares.js";
import { t } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { openDialog } from "../state/actions.js";
import { keyList } from "./keys.js";

/** A message's words between asterisks are bold. @param {string} id */
const rich = (id) =>
  t(id)
    .split("*")
    .map((part, at) => (at % 2 ? html`<b>${part}</b>` : part));

/** @param {string} id */
const heading = (id) => html`<h3>${t(id)}</h3>`;
/** @param {string} id */
const paragraph = (id) => html`<p>${rich(id)}</p>`;
/** @param {string[]} ids */
const list = (...ids) => html`<ul>${ids.map((id) => html`<li>${rich(id)}</li>`)}</ul>`;
/** @param {string[][]} pairs */
const terms = (...pairs) =>
  html`<dl>${pairs.map(([term, meaning]) => html`<dt>${t(term)}</dt><dd>${t(meaning)}</dd>`)}</dl>`;

/** @param {string} letter the field's, or `s` for a closed square that is safe */
function square(letter) {
  const cell = document.createElement("div");
  cell.classList.toggle("proved-safe", letter === "s");
  paint(cell, letter === "s" ? "." : letter);
  return cell;
}

/**
 * @param {string} rows
 * @param {string} picture the message that describes it
 * @param {string} caption
 * @param {string} [labels] for the first row's squares
 */
const figure = (rows, picture, caption, labels = "") => html`
  <figure>
    <div class="squares" role="img" aria-label=${t(picture)}>
      <div>${Array.from(labels, (label) => html`<span>${label}</span>`)}</div>
      ${guard([rows], () => rows.split("/").map((row) => html`<div>${Array.from(row, square)}</div>`))}
    </div>
    <figcaption>${rich(caption)}</figcaption>
  </figure>`;

/** @type {Record<string, () => unknown[]>} */
const PAGES = {
  duel: () => [
    heading("help-duel"),
    paragraph("help-duel-rules"),
    figure("sAsAs/1121/0000", "help-corner-picture", "help-corner", t("help-corner-labels")),
    heading("help-better"),
    list("help-collect", "help-reveal", "help-guess-beside", "help-wait", "help-count"),
    figure(".../.2./...", "help-start-picture", "help-start"),
    heading("help-computer"),
    paragraph("help-honest"),
    terms(...catalog.levels.map((level) => [`level-${level}`, `about-${level}`])),
  ],
  classic: () => [
    heading("help-classic"),
    paragraph("help-classic-rules"),
    terms(["dig", "help-dig"], ["flag", "help-flag"], ["chord", "help-chord"]),
    heading("help-better"),
    figure("F1s/11s/sss", "help-one-picture", "help-one"),
    figure("sFsFs/11211", "help-121-picture", "help-121"),
    figure("sFFs/1221", "help-1221-picture", "help-1221"),
    list("help-subtract", "help-counter", "help-guess-last"),
    heading("help-more"),
    terms(["choose-boards", "help-no-guess"], ["term-3bv", "help-3bv"]),
    heading("two-players"),
    paragraph("help-for-two-rules"),
  ],
};

/** @param {string} page */
export const help = (page) => html`
  <div class="pair">
    ${Object.keys(PAGES).map((name) => button(t(`game-${name}`), () => openDialog("help", name), { pressed: name === page }))}
  </div>
  <div id="help-${page}">${PAGES[page]()}</div>
  ${heading("help-learn")}
  ${terms(["hint", "help-hint"], ["review", "help-review"], ["field-daily", "help-daily"])}
  ${heading("help-keys")}
  ${list("keys-arrows", "keys-tap")}${keyList()}
  <p class="aside">${t("about")}</p>`;

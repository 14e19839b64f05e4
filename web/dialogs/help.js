// "How to play": the rules and controls of each game.

import catalog from "generated/catalog";
import { html } from "lit-html";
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

/** @type {Record<string, () => unknown[]>} */
const PAGES = {
  duel: () => [
    heading("help-duel"),
    paragraph("help-duel-rules"),
    heading("choose-bombs"),
    paragraph("help-bombs"),
    heading("help-computer"),
    paragraph("help-honest"),
    terms(...catalog.levels.map((level) => [`rival-${level}`, `about-${level}`])),
    paragraph("stars-about"),
  ],
  classic: () => [
    heading("help-classic"),
    paragraph("help-classic-rules"),
    terms(["dig", "help-dig"], ["flag", "help-flag"], ["chord", "help-chord"]),
    heading("help-more"),
    terms(["boards-no-guess", "help-no-guess"], ["term-3bv", "help-3bv"]),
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

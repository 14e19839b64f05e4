// The embedding demo: draws the choices, the snippets that they make, and the games that those show.

import catalog from "generated/catalog";
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { hex, readColour } from "../platform/accent.js";
import { loadLanguage } from "../platform/words.js";
import { attributesFor, choicesFor } from "./choices.js";
import { addressOf, elementSnippet, iframeSnippet } from "./snippets.js";

/** Each new preview starts Python again, so it waits for a pause in the typing. */
const PREVIEW_WAIT_MS = 400;
const OWN_GREEN = "#26702f";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {import("./choices.js").Draft} */
const draft = { board: "", accent: "", relays: "", [catalog.custom]: catalog.settings.custom };
let previewTimer = 0;

/** @param {string} key */
const amending = (key) => (/** @type {{ target: HTMLInputElement }} */ event) => {
  draft[key] = event.target.value.trim();
  draw();
  clearTimeout(previewTimer);
  previewTimer = window.setTimeout(preview, PREVIEW_WAIT_MS);
};

/** @type {(key: string, example: string) => unknown} */
const textBox = (key, example) => html`
  <input id=${key} value=${draft[key]} placeholder=${example} aria-describedby="about-${key}"
    autocomplete="off" autocapitalize="off" spellcheck="false" @input=${amending(key)}>`;

const sizeBox = () => html`
  <div>
    <label for=${catalog.custom}>Size</label>${textBox(catalog.custom, "")}
    <small id="about-${catalog.custom}">Columns x rows / mines</small>
  </div>`;

/** @param {import("./choices.js").Choice} choice */
const menu = ({ part, key, label, options, value, moot }) => html`
  <div>
    <label for=${part}>${label}</label>
    <select id=${part} ?disabled=${moot} @change=${amending(key)}>
      ${options.map((it) => html`<option value=${it.value} .selected=${live(it.value === value)}>${it.label}</option>`)}
    </select>
  </div>
  ${value === catalog.custom && !moot ? sizeBox() : nothing}`;

/** @param {{ target: HTMLInputElement }} event */
function pickColour(event) {
  /** @type {HTMLInputElement} */ (byId("accent")).value = event.target.value;
  amending("accent")(event);
}

function form() {
  const colour = readColour(draft.accent);
  return html`
    ${choicesFor(draft).map((choice) => keyed(choice.part, menu(choice)))}
    <div class="wide">
      <label for="accent">Accent</label>
      <div class="row">
        ${textBox("accent", "rebeccapurple")}
        <input type="color" aria-label="Pick a colour" .value=${colour ? hex(colour) : OWN_GREEN} @input=${pickColour}>
      </div>
      <small id="about-accent">${draft.accent && !colour ? "That is not a colour, so it is left out." : "Any CSS colour."}</small>
    </div>
    <div class="wide">
      <label for="board">Your own board</label>${textBox("board", "4x3:0,2,u401")}
      <small id="about-board">MBF hex, a ZiNi link or a Mines ID to play, or a position line or JSMinesweeper link to solve.</small>
    </div>
    <div class="wide">
      <label for="relays">Relays</label>${textBox("relays", "wss://relay.example.org")}
      <small id="about-relays">Nostr relays, joined by commas. With some, players can invite a friend.</small>
    </div>`;
}

function draw() {
  const attributes = attributesFor(draft);
  render(form(), byId("choices"));
  byId("element-snippet").textContent = elementSnippet(attributes);
  byId("iframe-snippet").textContent = iframeSnippet(attributes);
  for (const status of document.querySelectorAll("button + [role=status]")) status.textContent = "";
}

function preview() {
  const attributes = attributesFor(draft);
  const game = /** @type {Element} */ (document.querySelector("mine-duel"));
  for (const name of game.getAttributeNames()) game.removeAttribute(name);
  for (const [name, value] of attributes) game.setAttribute(name, value);
  // A new frame, since a new address in the old one would add to the history.
  const address = addressOf(attributes);
  const frame = html`<iframe src=${address} title="Mine Duel in a plain iframe" width="360" height="600"
    loading="lazy" allow="clipboard-write; web-share"></iframe>`;
  render(keyed(address, frame), byId("plain"));
}

/** @param {HTMLElement} button */
async function copy(button) {
  const snippet = byId(`${button.dataset.copies}`);
  const status = /** @type {Element} */ (button.nextElementSibling);
  try {
    await navigator.clipboard.writeText(`${snippet.textContent}`);
    status.textContent = "Copied.";
  } catch {
    getSelection()?.selectAllChildren(snippet);
    status.textContent = "It is selected: copy it from there.";
  }
}

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => copy(button));
}

for (const type of ["mineduel-start", "mineduel-end"]) {
  addEventListener(type, (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    byId("event").textContent = `${type} ${JSON.stringify(detail)}`;
  });
}

loadLanguage({ tag: "en", wish: "en" }).then((speak) => {
  speak();
  draw();
  preview();
});

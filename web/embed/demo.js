// The embedding demo: draws the choices, the snippets that they make, and the games that those show.

import catalog from "generated/catalog";
import languages from "generated/languages";
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { hex, readColour } from "../platform/accent.js";
import { parameters } from "../platform/host.js";
import { languageFor } from "../platform/language.js";
import { loadLanguage, t } from "../platform/words.js";
import { attributesFor, choicesFor } from "./choices.js";
import { addressOf, elementSnippet, iframeSnippet } from "./snippets.js";

/** Each new preview starts Python again, so it waits for a pause in the typing. */
const PREVIEW_WAIT_MS = 400;
const OWN_GREEN = "#26702f";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const visitors = languageFor(parameters().lang);

/** @type {import("./choices.js").Draft} */
const draft = { board: "", puzzle: "", accent: "", relays: "" };
Object.assign(draft, {
  [catalog.custom]: catalog.settings.custom,
  lang: visitors.tag === "en" ? "" : visitors.tag,
});
/** What the previews show. @type {import("./snippets.js").Attributes} */
let previewed = [];
let [previewTimer, lastEvent, copied] = [0, "", { snippet: "", said: "" }];

/** @param {string} key */
const amending = (key) => (/** @type {{ target: HTMLInputElement }} */ event) => {
  draft[key] = event.target.value.trim();
  copied = { snippet: "", said: "" };
  if (key === "lang") speak();
  else draw();
  clearTimeout(previewTimer);
  previewTimer = window.setTimeout(preview, PREVIEW_WAIT_MS);
};

/** @type {(key: string, example: string) => unknown} */
const textBox = (key, example) => html`
  <input id=${key} value=${draft[key]} placeholder=${example} aria-describedby="about-${key}"
    autocomplete="off" autocapitalize="off" spellcheck="false" @input=${amending(key)}>`;

const sizeBox = () => html`
  <div>
    <label for=${catalog.custom}>${t("demo-size")}</label>${textBox(catalog.custom, "")}
    <small id="about-${catalog.custom}">${t("demo-size-about")}</small>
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

/** @type {(key: string, example: string) => unknown} */
const wideBox = (key, example) => html`
  <div class="wide">
    <label for=${key}>${t(`demo-${key}`)}</label>${textBox(key, example)}
    <small id="about-${key}">${t(`demo-${key}-about`)}</small>
  </div>`;

function form() {
  const colour = readColour(draft.accent);
  return html`
    ${choicesFor(draft).map((choice) => keyed(choice.part, menu(choice)))}
    <div class="wide">
      <label for="accent">${t("demo-accent")}</label>
      <div class="row">
        ${textBox("accent", "rebeccapurple")}
        <input type="color" aria-label=${t("demo-accent-pick")} .value=${colour ? hex(colour) : OWN_GREEN} @input=${pickColour}>
      </div>
      <small id="about-accent">${draft.accent && !colour ? t("demo-accent-refused") : t("demo-accent-about")}</small>
    </div>
    ${wideBox("board", "4x3:0,2,u401")}${wideBox("puzzle", "4x2 2 0:0 ..../1221")}
    ${wideBox("relays", "wss://relay.example.org")}`;
}

/** @type {(name: string, code: string) => unknown} */
const snippet = (name, code) => html`
  <section>
    <h2>${t(`demo-${name}`)}</h2>
    <p>${t(`demo-${name}-about`)}</p>
    <pre id="${name}-snippet" dir="ltr">${code}</pre>
    <p>
      <button type="button" @click=${() => copy(name, code)}>${t(`demo-${name}-copy`)}</button>
      <span role="status">${copied.snippet === name ? t(copied.said) : ""}</span>
    </p>
  </section>`;

function draw() {
  const [attributes, address] = [attributesFor(draft), addressOf(previewed)];
  // A new frame, since a new address in the old one would add to the history.
  const frame = html`<iframe src=${address} title=${t("demo-iframe")} width="360" height="600"
    loading="lazy" allow="clipboard-write; web-share"></iframe>`;
  const page = html`
    <header><h1><a href="play.htm">${t("embed-game")}</a></h1><p>${t("demo-about")}</p></header>
    <section id="choices" aria-label=${t("demo-choices")}>${form()}</section>
    <section id="preview" aria-label=${t("demo-preview")}>
      <mine-duel></mine-duel>
      <p>${t("demo-event")} <output id="event" dir="ltr">${lastEvent || t("none")}</output></p>
    </section>
    ${snippet("element", elementSnippet(attributes))}${snippet("iframe", iframeSnippet(attributes))}
    <div id="plain">${previewed.length ? keyed(address, frame) : nothing}</div>`;
  render(page, byId("demo"));
}

function preview() {
  previewed = attributesFor(draft);
  draw();
  const game = /** @type {Element} */ (document.querySelector("mine-duel"));
  for (const name of game.getAttributeNames()) game.removeAttribute(name);
  for (const [name, value] of previewed) game.setAttribute(name, value);
}

/** @type {(name: string, code: string) => Promise<void>} */
async function copy(name, code) {
  try {
    await navigator.clipboard.writeText(code);
    copied = { snippet: name, said: "copied" };
  } catch {
    getSelection()?.selectAllChildren(byId(`${name}-snippet`));
    copied = { snippet: name, said: "copy-refused" };
  }
  draw();
}

/** The page is in the language that its snippets are. */
async function speak() {
  const language = draft.lang ? languageFor(draft.lang) : visitors;
  (await loadLanguage(language))();
  Object.assign(document.documentElement, {
    lang: language.tag,
    dir: languages[language.tag].direction,
  });
  document.title = t("embed-game");
  draw();
}

for (const type of ["mineduel-start", "mineduel-end", "mineduel-solved"]) {
  addEventListener(type, (event) => {
    lastEvent = `${type} ${JSON.stringify(/** @type {CustomEvent} */ (event).detail)}`;
    draw();
  });
}

speak().then(preview);

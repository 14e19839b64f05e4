// Draws the whole page from the state.

import languages from "generated/languages";
import { html, nothing, render } from "lit-html";
import { embedded, parameters } from "../platform/host.js";
import { t } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { UNKNOWN } from "../state/first-paint.js";
import { panelOf, state } from "../state/state.js";
import { bar } from "./bar.js";
import { Field } from "./field.js";
import { hasHeader, header, muteButton } from "./header.js";
import { log, talk, tips } from "./log.js";
import { navigation } from "./navigation.js";
import { notices, writeSpoken } from "./notices.js";
import { button } from "./parts.js";
import { resultCard } from "./result.js";
import { bombButton, matchTools, playTools, zoomButtons } from "./tools.js";

const root = document.documentElement;
const container = /** @type {HTMLElement} */ (document.getElementById("page"));

const hasPlaces = !embedded && parameters().controls?.toLowerCase() !== "none";

/** @type {Field} */
let field;
let mode = "play";
let place = "";
let news = /** @type {unknown[]} */ ([]);

const direction = () => languages[state.language].direction;

/** The buttons beside the field, and what stands under them. @returns {[unknown, unknown]} */
function dock() {
  const [{ panel }, { later }] = [state.screen, state];
  switch (panel.kind) {
    case "play":
      return [panel.result ? nothing : playTools(panel), later?.hintPanel(panel)];
    case "match":
      return [panel.result ? nothing : matchTools(panel), nothing];
    case "rush":
      return [later?.rushTools(panel), later?.rushPanel(panel)];
    case "review":
      return [later?.reviewTools(panel), later?.reviewPanel(panel)];
    case "study":
      return [[bombButton(), later?.studyTools(panel)], later?.studyPanel(panel)];
    case "editor":
      return [later?.editorTools(), later?.editorPanel(panel)];
  }
}

function page() {
  const { screen, later, busy, confirmed } = state;
  const { board, panel } = screen;
  const phase = busy || !confirmed ? "wait" : screen.phase;
  const [paused, review] = [panelOf("play")?.paused, panelOf("review")];
  const cover = review && later?.summaryOver(review);
  const [tools, below] = dock();
  const game = "log" in panel ? panel : { tips: [], log: null, result: null };
  const result = game.result && resultCard(game.result, panelOf("match")?.reactions);
  return html`
    <div id="shell">
    <main id="app" data-mode=${panel.kind} ?inert=${!!state.place} class=${screen.id === UNKNOWN ? "unknown" : nothing}>
      ${header()}${bar()}
      <div id="stage" data-keys>
        <div id="frame" dir="ltr" class=${paused ? "veiled" : ""} data-side=${board.side ?? ""} ?inert=${!!cover}>
          <div id="field" class="squares" role="grid" aria-label=${t("minefield")} data-turn=${board.turn} data-seat=${panelOf("match")?.seat ?? nothing} data-phase=${phase} data-shows=${screen.id}></div>
        </div>
        ${cover ?? nothing}
        ${paused ? button(t("resume"), actions.pause, { id: "resume", look: "primary" }) : nothing}
      </div>
      <div id="dock" class=${result ? "ended" : nothing} data-keys>
        <div id="panel" role="region" tabindex="0" aria-label=${t("panel")}>${state.place ? nothing : notices()}${below}${tips(state.hint ? [] : game.tips)}${panel.kind === "play" ? talk(panel) : nothing}${result}${log(game.log)}</div>
        <div id="tools" dir=${review ? "ltr" : nothing}>${tools}${hasHeader() ? nothing : muteButton()}${zoomButtons((zoom) => field.zoom(zoom))}</div>
      </div>
    </main>
    ${later?.place()}${hasPlaces ? navigation() : nothing}
    </div>
    <div id="spoken" class="unseen" role="log"></div>
    ${later?.dialog()}`;
}

export function drawPage() {
  if (root.lang !== state.language) root.lang = state.language;
  if (root.dir !== direction()) root.dir = direction();
  root.dataset.theme = state.theme ?? state.settings.theme;
  const focused = document.activeElement;
  const wasCovered = !!focused?.closest("dialog");
  render(page(), container);
  field ??= new Field(/** @type {HTMLElement} */ (container.querySelector("#field")));
  field.draw();
  writeSpoken();
  showNews();
  state.later?.showDialog();
  keepFocus(focused, wasCovered);
  const title = t(state.screen.home.friends?.turns.length ? "title-your-turn" : "page-title");
  if (title !== document.title) document.title = title;
  root.toggleAttribute("data-offline", state.offline);
  root.toggleAttribute("data-ready", state.confirmed && state.engine === "ready" && state.settled);
}

/** Whatever is new in the panel stands at its top. */
function showNews() {
  const { screen, hint, notices } = state;
  const [game, review] = [panelOf("play") ?? panelOf("match"), panelOf("review")];
  const now = [
    game?.result?.tone,
    game?.tips.length,
    panelOf("study")?.remark[0]?.id,
    hint,
    notices[0],
    screen.notices.map(({ text }) => text[0].id).join(),
    review && `${review.index} ${!review.summary}`,
  ];
  const panel = /** @type {HTMLElement} */ (document.getElementById("panel"));
  if (now.some((part, at) => part && part !== news[at]))
    requestAnimationFrame(() => panel.scrollTo(0, 0));
  news = now;
}

/** @param {string} selector */
function focusOn(selector) {
  const first = container.querySelector(selector);
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  return !!first;
}

/**
 * When the focused control has gone, the focus goes to what now matters most. After a sheet or a
 * place that is never a square, where a second Enter would dig.
 * @param {Element | null} focused
 * @param {boolean} wasCovered
 */
function keepFocus(focused, wasCovered) {
  const [changed, moved] = [mode !== state.screen.panel.kind, place !== (state.place?.name ?? "")];
  [mode, place] = [state.screen.panel.kind, state.place?.name ?? ""];
  if (state.dialog || !focused || focused === document.body) return;
  const now = document.activeElement;
  const isLost = now === document.body || !!now?.closest(".veiled, [inert], dialog");
  if (place) {
    if (moved || isLost) focusOn("#place h1");
  } else if (wasCovered || moved) {
    if (isLost) focusOn("#message");
  } else if ((isLost || changed) && !focusOn("#resume, [data-first-focus]")) field.focus();
}

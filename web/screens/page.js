// Draws the whole page from the state.

import languages from "generated/languages";
import { html, nothing, render } from "lit-html";
import { say, t, words } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { state } from "../state/state.js";
import { bar } from "./bar.js";
import { Field } from "./field.js";
import { header } from "./header.js";
import { log, tips } from "./log.js";
import { notices, spokenLog } from "./notices.js";
import { button } from "./parts.js";
import { resultCard } from "./result.js";
import { playTools, zoomButtons } from "./tools.js";

const root = document.documentElement;
const container = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {Field} */
let field;
let mode = "play";
let news = /** @type {unknown[]} */ ([]);

const direction = () => languages[state.language].direction;

function tools() {
  const { screen, later } = state;
  if (screen.stepper) return later?.reviewTools(screen.stepper);
  return screen.task ? later?.studyTools(screen.task) : playTools();
}

function panel() {
  const { screen, later } = state;
  if (screen.stepper) return later?.reviewPanel(screen.stepper);
  if (screen.task) return later?.studyPanel(screen.task);
  return screen.result ? resultCard(screen.result) : later?.hintPanel();
}

function page() {
  const { screen, later, busy, confirmed } = state;
  const phase = busy || !confirmed ? "wait" : screen.phase;
  const cover = screen.stepper && later?.summaryOver(screen.stepper);
  return html`
    <main id="app" data-mode=${screen.mode}>
      ${header()}${bar()}
      <div id="stage" data-keys>
        <div id="frame" dir="ltr" class=${screen.paused ? "veiled" : ""} data-side=${screen.side ?? ""} ?inert=${!!cover}>
          <div id="field" class="squares" role="grid" aria-label=${t("minefield")} data-turn=${screen.turn} data-seat=${screen.seat ?? nothing} data-phase=${phase}></div>
        </div>
        ${cover ?? nothing}
        ${screen.paused ? button(t("resume"), actions.pause, { id: "resume", look: "primary" }) : nothing}
      </div>
      <div id="dock" data-keys>
        <div id="tools" dir=${screen.stepper ? "ltr" : nothing}>${tools()}${zoomButtons((zoom) => field.zoom(zoom))}</div>
        <div id="panel" role="region" tabindex="0" aria-label=${t("panel")}>${panel()}${notices()}${tips()}${log()}</div>
      </div>
      ${spokenLog()}
    </main>
    ${later?.dialog()}`;
}

export function drawPage() {
  if (root.lang !== state.language) root.lang = state.language;
  if (root.dir !== direction()) root.dir = direction();
  const focused = document.activeElement;
  render(page(), container);
  field ??= new Field(/** @type {HTMLElement} */ (container.querySelector("#field")));
  field.draw();
  showNews();
  state.later?.showDialog();
  keepFocus(focused);
  const title = words(state.screen.remote?.alert ?? say("page-title"));
  if (title !== document.title) document.title = title;
  root.dataset.theme = state.theme ?? state.settings.theme;
  root.toggleAttribute("data-offline", state.offline);
  root.toggleAttribute("data-ready", state.confirmed && state.engine === "ready" && state.settled);
}

/** Whatever is new in the panel stands at its top. */
function showNews() {
  const { screen, hint, notices } = state;
  const now = [
    screen.result?.tone,
    screen.tips.length,
    screen.task?.remark[0]?.id,
    hint,
    notices[0],
    screen.stepper && `${screen.stepper.index} ${!screen.stepper.summary}`,
  ];
  const panel = /** @type {HTMLElement} */ (document.getElementById("panel"));
  if (now.some((part, at) => part && part !== news[at]))
    requestAnimationFrame(() => panel.scrollTo(0, 0));
  news = now;
}

/** When the focused control has gone, the focus goes to what now matters most. @param {Element | null} focused */
function keepFocus(focused) {
  const changed = mode !== state.screen.mode;
  mode = state.screen.mode;
  if (state.dialog || !focused || focused === document.body) return;
  const veiled = focused.closest(".veiled, [inert]");
  if (focused.isConnected && !veiled && !changed) return;
  const first = container.querySelector("#resume, [data-first-focus]");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  else field.focus();
}

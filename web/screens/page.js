// Draws the whole page from the state.

import { html, nothing, render } from "lit-html";
import { t } from "../platform/words.js";
import { actions } from "../state/actions.js";
import { may, state } from "../state/state.js";
import { bar } from "./bar.js";
import { Field } from "./field.js";
import { notices, spokenLog } from "./notices.js";
import { button, iconButton } from "./parts.js";
import { menus, playHeader, resultCard, tools } from "./play.js";

const root = document.documentElement;
const container = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {Field} */
let field;
let mode = "play";

const lookingHeader = () => html`
  ${may("share") ? iconButton("share", t("share-game"), actions.share) : nothing}
  ${button(t("done"), actions.leave, { id: "close-viewer" })}`;

function panel() {
  const { screen, later } = state;
  if (screen.stepper) return later?.reviewPanel(screen.stepper);
  if (screen.mode === "study") return later?.studyPanel();
  return screen.result && resultCard(screen.result);
}

function page() {
  const { screen, later, busy, confirmed } = state;
  const playing = screen.mode === "play";
  const phase = busy || !confirmed ? "wait" : screen.phase;
  const [first, ...rest] = t("page-title").split(" ");
  return html`
    <main id="app" data-side=${screen.side ?? ""}>
      <header id="top">
        <h1>${first} <span>${rest.join(" ")}</span></h1>${playing ? playHeader() : lookingHeader()}
      </header>
      ${playing ? menus() : nothing}${bar()}
      <div id="stage" data-keys>
        <div id="frame" class=${screen.paused ? "veiled" : ""}>
          <div id="field" class="squares" role="grid" aria-label=${t("minefield")} data-turn=${screen.turn} data-phase=${phase}></div>
        </div>
        ${screen.paused ? button(t("resume"), actions.pause, { id: "resume", look: "primary" }) : nothing}
      </div>
      <div id="dock" data-keys>
        ${panel()}${tools((zoom) => field.zoom(zoom))}${later?.hintPanel()}${notices()}
      </div>
      ${spokenLog()}
    </main>
    ${later?.dialog()}`;
}

export function drawPage() {
  const focused = document.activeElement;
  render(page(), container);
  field ??= new Field(/** @type {HTMLElement} */ (container.querySelector("#field")));
  field.draw();
  state.later?.showDialog();
  keepFocus(focused);
  root.dataset.theme = state.theme ?? state.settings.theme;
  root.toggleAttribute("data-offline", state.offline);
  root.toggleAttribute("data-ready", state.confirmed && state.engine === "ready" && state.settled);
}

/** When the focused control has gone, the focus goes to what now matters most. @param {Element | null} focused */
function keepFocus(focused) {
  const changed = mode !== state.screen.mode;
  mode = state.screen.mode;
  if (state.dialog || !focused || focused === document.body) return;
  const veiled = state.screen.paused && focused.closest("#field");
  if (focused.isConnected && !veiled && !changed) return;
  const first = container.querySelector("#resume, [data-first-focus]");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  else field.focus();
}

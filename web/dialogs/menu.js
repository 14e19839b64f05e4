// The menu: other sheets, the names, the settings and the player's data.

import catalog from "generated/catalog";
import { html, nothing } from "lit-html";
import { say, t } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { closeDialog, configure, openDialog } from "../state/actions.js";
import { ask, order } from "../state/session.js";
import { state, update } from "../state/state.js";
import { contentOf, exportData } from "../storage/files.js";
import { unsaved } from "../storage/local.js";
import { filePicker, setStatus, showRefusal, statusLine } from "./parts.js";

/** @import { Settings } from "../engine/protocol.js" */
/** @typedef {{ target: HTMLInputElement }} Change */

/**
 * @param {string} label
 * @param {keyof Settings} name
 */
const toggle = (label, name) => html`
  <label class="setting">${label}
    <input type="checkbox" .checked=${!!state.settings[name]}
      @change=${(/** @type {Change} */ { target }) => configure({ [name]: target.checked })}>
  </label>`;

/**
 * @template T
 * @param {string} label
 * @param {T} current
 * @param {[T, string][]} options
 * @param {(value: T) => unknown} pick
 */
const select = (label, current, options, pick) => html`
  <label class="setting">${label}
    <select @change=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => pick(options[target.selectedIndex][0])}>
      ${options.map(([value, text]) => html`<option value="${value}" .selected=${value === current}>${text}</option>`)}
    </select>
  </label>`;

/**
 * @param {string} label
 * @param {"firstName" | "secondName"} name
 */
const nameBox = (label, name) => html`
  <label>${label}
    <input dir="auto" maxlength=${catalog.longestName} autocomplete="off" .value=${state.settings[name]}
      @input=${(/** @type {Change} */ { target }) => configure({ [name]: target.value })}>
  </label>`;

/** @param {File} file */
async function importData(file) {
  setStatus(undefined);
  const content = await contentOf(file, catalog.largestExport);
  if (content === null) return setStatus(say("file-unreadable"));
  const done = () => setStatus(say(Object.keys(unsaved).length ? "imported-for-now" : "imported"));
  await ask("import_data", { content }).then(done, showRefusal);
}

/**
 * @param {string} name
 * @param {"statistics" | "past_games"} op
 */
async function openList(name, op) {
  const data = await order(op, {});
  if (data) openDialog(name, data);
}

/** @param {string} game */
function bringBack(game) {
  closeDialog();
  order("resume", { game });
}

/** @param {string} theme */
function pickTheme(theme) {
  update({ theme: null });
  configure({ theme: /** @type {Settings["theme"]} */ (theme) });
}

export function menu() {
  const { settings, screen, offline } = state;
  const { previous } = screen;
  /** @type {[string, string][]} */
  const themes = [
    ["auto", t("theme-auto")],
    ["light", t("theme-light")],
    ["dark", t("theme-dark")],
  ];
  /** @type {[number, string][]} */
  const paces = [
    [1100, t("pace-slow")],
    [650, t("pace-normal")],
    [200, t("pace-fast")],
  ];
  /** @type {[number, string][]} */
  const holds = [200, 300, 450, 700].map((ms) => [ms, t("seconds", { seconds: ms / 1000 })]);
  return html`
    ${previous ? button(t("bring-back-previous"), () => bringBack(previous)) : nothing}
    <div class="pair">
      ${button(t("statistics"), () => openList("statistics", "statistics"))}
      ${button(t("past-games"), () => openList("past-games", "past_games"))}
    </div>
    ${button(t("open-board-or-position"), () => openDialog("open-board"))}
    <h3>${t("two-players")}</h3>
    <div class="pair">${nameBox(t("first-player"), "firstName")}${nameBox(t("second-player"), "secondName")}</div>
    ${toggle(t("help-for-two"), "helpForTwo")}
    <h3>${t("settings")}</h3>
    ${select(t("theme"), state.theme ?? settings.theme, themes, pickTheme)}
    ${select(t("pace"), settings.pace, paces, (pace) => configure({ pace }))}
    ${select(t("long-press"), settings.hold, holds, (hold) => configure({ hold }))}
    ${"vibrate" in navigator ? toggle(t("vibrate"), "vibrate") : nothing}
    ${toggle(t("dim"), "dim")}${toggle(t("pointer-keys"), "pointerKeys")}
    <h3>${t("your-data")}</h3>
    <div class="pair">
      ${button(t("export"), exportData)}
      ${filePicker(t("import"), "import-file", importData, ".json,application/json")}
    </div>
    ${statusLine()}
    ${offline ? html`<p class="aside">${t("offline-ready")}</p>` : nothing}
    <p class="aside">${t("about")} <a href="licenses.txt" target="_blank" rel="noopener">${t("licences")}</a></p>`;
}

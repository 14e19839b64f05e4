// The player's options.

import languages from "generated/languages";
import { html, nothing } from "lit-html";
import { t } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { configure, openDialog } from "../state/actions.js";
import { state, update } from "../state/state.js";
import { toggle } from "./parts.js";

/** @import { Settings } from "../engine/protocol.js" */

const HOLDS_MS = [200, 300, 450, 700];
const SQUARE_SIZES = [16, 20, 24, 28, 32, 40, 48];

/**
 * @template T
 * @param {string} label
 * @param {T} current
 * @param {[T, string][]} options
 * @param {(value: T) => unknown} pick
 */
const select = (label, current, options, pick) => html`
  <label class="setting wrapping">${label}
    <select @change=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => pick(options[target.selectedIndex][0])}>
      ${options.map(([value, text]) => html`<option value="${value}" .selected=${value === current}>${text}</option>`)}
    </select>
  </label>`;

/** @param {string} theme */
function pickTheme(theme) {
  update({ theme: null });
  configure({ theme: /** @type {Settings["theme"]} */ (theme) });
}

/** @param {string} language */
function pickLanguage(language) {
  update({ lang: null });
  configure({ language });
}

export function settings() {
  /** @type {[string, string][]} */
  const tongues = Object.entries(languages).map(([tag, { name }]) => [tag, name]);
  const chosen = state.lang || state.settings.language ? state.language : "";
  const { theme, pace, hold, squareSize, ghost, raced } = state.settings;
  /** @type {Settings["ghost"][]} */
  const ghosts = Object.keys(raced).length ? ["off", "best", "replay"] : ["off", "best"];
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
  const holds = HOLDS_MS.map((ms) => [ms, t("seconds", { seconds: ms / 1000 })]);
  /** @type {[number, string][]} */
  const sizes = [0, ...SQUARE_SIZES].map((size) => [size, t("square-pixels", { size })]);
  return html`
    ${select(t("language"), chosen, [["", t("language-auto")], ...tongues], pickLanguage)}
    ${select(t("theme"), state.theme ?? theme, themes, pickTheme)}
    ${select(t("pace"), pace, paces, (pace) => configure({ pace }))}
    ${toggle(t("talk"), "talk")}
    ${select(
      t("ghost"),
      ghost,
      ghosts.map((each) => [each, t(`ghost-${each}`)]),
      (ghost) => configure({ ghost }),
    )}
    ${"vibrate" in navigator ? toggle(t("vibrate"), "vibrate") : nothing}
    <details><summary>${t("advanced")}</summary><div class="stack">
    <h3>${t("choose-field")}</h3>
    ${select(t("square-size"), squareSize, sizes, (squareSize) => configure({ squareSize }))}
    ${toggle(t("upright"), "upright")}${toggle(t("dim"), "dim")}
    <h3>${t("flags")}</h3>
    ${select(t("long-press"), hold, holds, (hold) => configure({ hold }))}
    ${toggle(t("question-marks"), "questionMarks")}
    <h3>${t("keys")}</h3>
    ${toggle(t("pointer-keys"), "pointerKeys")}
    ${button(t("change-keys"), () => openDialog("keys"))}
    </div></details>`;
}

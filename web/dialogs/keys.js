// Rebinding the letter keys.

import { html, nothing } from "lit-html";
import { bindable, keyOf, keysInForce, rebind } from "../board/bindings.js";
import { t } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { configure, openDialog } from "../state/actions.js";
import { state } from "../state/state.js";

/** @typedef {{ waiting?: string, changed?: string[] }} Sheet both name actions */

/** The message that names each action. @type {Record<string, string>} */
const NAMES = {
  dig: "dig",
  flag: "flag",
  chord: "chord",
  tool: "switch-tool",
  bomb: "bomb",
  hint: "hint",
  review: "review",
  enlarge: "enlarge",
  fit: "fit",
  pause: "pause",
  mute: "mute",
  new: "new-game",
  help: "how-to-play",
};

/** @param {string} key */
function keycap(key) {
  const capital = key.toUpperCase();
  // The capital of ß is SS.
  return (capital.length === key.length ? capital : key) || t("key-none");
}

/** @type {(action: string, key: string) => string} */
const described = (action, key) => t("key-button", { action: t(NAMES[action]), key });

/** @param {Sheet} sheet */
const show = (sheet) => openDialog("keys", sheet);

/** @param {Record<string, string>} keys the rebound ones */
function store(keys) {
  const [before, after] = [keysInForce(state.settings.keys), keysInForce(keys)];
  configure({ keys });
  show({ changed: Object.keys(after).filter((action) => after[action] !== before[action]) });
}

/**
 * @param {string} action
 * @param {KeyboardEvent} event
 */
function capture(action, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  const clears = key === "backspace" || key === "delete";
  if (key === "escape") show({});
  else if (clears || bindable(key)) store(rebind(state.settings.keys, action, clears ? "" : key));
  else return;
  event.preventDefault(); // or Escape would close the sheet too
}

/**
 * @param {string} action
 * @param {string} key
 * @param {boolean} waiting
 * @param {boolean} changed
 */
function row(action, key, waiting, changed) {
  const text = waiting ? t("press-key") : keycap(key);
  /** @param {{ currentTarget: HTMLElement }} event */
  function onClick({ currentTarget }) {
    currentTarget.focus(); // Safari does not
    show(waiting ? {} : { waiting: action });
  }
  const onKey = (/** @type {KeyboardEvent} */ event) => capture(action, event);
  const onBlur = () => state.dialog?.data?.waiting === action && show({});
  return html`
    <div class="setting"><span aria-hidden="true">${t(NAMES[action])}</span>
      <button type="button" class=${changed ? "changed" : nothing} aria-label=${described(action, text)}
        aria-pressed=${waiting} @click=${onClick} @keydown=${waiting ? onKey : nothing} @blur=${onBlur}>${text}</button>
    </div>`;
}

/** @param {Sheet | null} sheet */
export function keys(sheet) {
  const { waiting, changed = [] } = sheet ?? {};
  const inForce = keysInForce(state.settings.keys);
  const news = changed.map((action) => described(action, keycap(inForce[action])));
  return html`
    <p class="aside">${t("rebinding")}</p>
    <div class="bindings">
      ${Object.entries(inForce).map(([action, key]) => row(action, key, action === waiting, changed.includes(action)))}
    </div>
    <p class="unseen" role="status" .textContent=${waiting ? t("press-key") : news.join(" · ")}></p>
    ${button(t("reset-keys"), () => store({}))}`;
}

/** The keys in force, for reading. */
export function keyList() {
  const bound = Object.entries(keysInForce(state.settings.keys)).filter(([, key]) => key);
  return html`
    <dl class="key-list">
      ${bound.map(([action, key]) => html`<div><dt><kbd>${keycap(key)}</kbd></dt><dd>${t(NAMES[action])}</dd></div>`)}
    </dl>`;
}

// Opening and closing the dialogs, and the settings form.

import { byId } from "./dom.js";
import { changeSettings, settings, settingsEvents } from "./settings.js";

const SWITCHES = /** @type {const} */ (["helpForTwo", "vibrate", "dim", "pointerKeys"]);
const NUMBERS = /** @type {const} */ (["pace", "hold"]);

let themeInAddress = new URLSearchParams(location.search).get("theme")?.toLowerCase();

/** @param {string} name */
const control = (name) => byId(`set-${name}`, HTMLInputElement);

function applySettings() {
  const theme = themeInAddress === "light" || themeInAddress === "dark" ? themeInAddress : null;
  document.documentElement.dataset.theme = theme ?? settings.theme;
  control("theme").value = theme ?? settings.theme;
  for (const name of SWITCHES) control(name).checked = settings[name];
  for (const name of NUMBERS) control(name).value = `${settings[name]}`;
  for (const side of [0, 1]) {
    const input = control(`name-${side}`);
    if (input !== document.activeElement) input.value = settings.names[side] ?? "";
  }
}

/** @param {string} id */
export function openDialog(id) {
  for (const open of document.querySelectorAll("dialog")) open.close();
  byId(id, HTMLDialogElement).showModal();
}

export function setUpDialogs() {
  applySettings();
  settingsEvents.addEventListener("change", applySettings);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("header button")?.addEventListener("click", () => dialog.close());
    dialog.addEventListener("mousedown", ({ target }) => {
      if (target === dialog) dialog.close();
    });
  }
  byId("open-menu").addEventListener("click", () => openDialog("menu"));
  byId("vibrate-setting").hidden = !("vibrate" in navigator);

  const names = [0, 1].map((side) => control(`name-${side}`));
  for (const input of names) {
    input.addEventListener("input", () => changeSettings({ names: names.map((n) => n.value) }));
  }
  control("theme").onchange = () => {
    themeInAddress = undefined;
    changeSettings({ theme: control("theme").value });
  };
  for (const name of SWITCHES) {
    control(name).onchange = () => changeSettings({ [name]: control(name).checked });
  }
  for (const name of NUMBERS) {
    control(name).onchange = () => changeSettings({ [name]: Number(control(name).value) });
  }
}

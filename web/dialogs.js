// Opening and closing the dialogs, and the settings form.

import { byId } from "./dom.js";
import { changeSettings, settings, settingsEvents } from "./settings.js";

let themeInAddress = new URLSearchParams(location.search).get("theme")?.toLowerCase();

function applyTheme() {
  const theme = themeInAddress === "light" || themeInAddress === "dark" ? themeInAddress : null;
  document.documentElement.dataset.theme = theme ?? settings.theme;
}

/** @param {string} id */
export function openDialog(id) {
  for (const open of document.querySelectorAll("dialog")) open.close();
  byId(id, HTMLDialogElement).showModal();
}

export function setUpDialogs() {
  applyTheme();
  settingsEvents.addEventListener("change", applyTheme);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("header button")?.addEventListener("click", () => dialog.close());
    dialog.addEventListener("mousedown", ({ target }) => {
      if (target === dialog) dialog.close();
    });
  }

  const names = [0, 1].map((side) => byId(`set-name-${side}`, HTMLInputElement));
  const [theme, pace] = ["theme", "pace"].map((name) => byId(`set-${name}`, HTMLSelectElement));
  function fill() {
    for (const [side, input] of names.entries()) {
      if (input !== document.activeElement) input.value = settings.names[side] ?? "";
    }
    theme.value = document.documentElement.dataset.theme ?? "auto";
    pace.value = `${settings.pace}`;
  }
  fill();
  settingsEvents.addEventListener("change", fill);
  byId("open-menu").addEventListener("click", () => openDialog("menu"));
  for (const input of names) {
    input.addEventListener("input", () => changeSettings({ names: names.map((n) => n.value) }));
  }
  theme.addEventListener("change", () => {
    themeInAddress = undefined;
    changeSettings({ theme: theme.value });
  });
  pace.addEventListener("change", () => changeSettings({ pace: Number(pace.value) }));
}

// Installing the site as an app.

import { embedded } from "../platform/host.js";
import { closeDialog, openDialog } from "./actions.js";
import { askStorage } from "./persistence.js";
import { state, update } from "./state.js";

/** Only Apple's browsers have this, and it is true in the app. They leave installing to the player. */
const byHand = () => !embedded && "standalone" in navigator && !navigator.standalone;

export const mayInstall = () => !!state.installer || byHand();

export function install() {
  if (!state.installer) return openDialog("install");
  state.installer.prompt();
  update({ installer: null }); // it works once, and the browser sends another after a refusal
  closeDialog();
}

export function followInstalling() {
  addEventListener("appinstalled", () => {
    update({ installer: null });
    askStorage("persist"); // which an app is granted
  });
}

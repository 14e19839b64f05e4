// One box for other programs' boards: pasted, picked or dropped. The engine tells the formats apart.

import catalog from "generated/catalog";
import { html } from "lit-html";
import { say, t } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { closeDialog, openDialog } from "../state/actions.js";
import { ask } from "../state/session.js";
import { contentOf } from "../storage/files.js";
import { filePicker, setStatus, showRefusal, statusLine } from "./parts.js";

/** @param {Blob} file */
async function load(file) {
  openDialog("open-board");
  const content = await contentOf(file, catalog.largestBoard);
  if (content === null) setStatus(say("file-unreadable"));
  else await ask("open_board", { content }).then(closeDialog, showRefusal);
}

const loadPasted = () => load(new Blob([document.querySelector("textarea")?.value ?? ""]));

export const openBoard = () => html`
  <label for="open-text">${t("open-board-how")}</label>
  <textarea id="open-text" rows="5" spellcheck="false" autocapitalize="off"></textarea>
  ${statusLine()}
  <div class="pair">
    ${filePicker(t("pick-file"), "open-file", load)}${button(t("open"), loadPasted, { look: "primary" })}
  </div>`;

export function listenToDrops() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    load(file);
  });
}

// One box for boards, positions and links: pasted, picked or dropped. The engine tells the formats apart.

import catalog from "generated/catalog";
import { html } from "lit-html";
import { say, t } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { openDialog } from "../state/actions.js";
import { uncover } from "../state/places.js";
import { ask } from "../state/session.js";
import { state } from "../state/state.js";
import { contentOf } from "../storage/files.js";
import { importData } from "./data.js";
import { filePicker, setStatus, showRefusal, statusLine } from "./parts.js";

/** An invitation has opened its own sheet by then. */
const close = () => state.dialog?.name === "open-board" && uncover();

/** Enough of a file to show that it is an export, in UTF-8 or UTF-16. */
const HEAD_BYTES = 400;

/** @param {Blob} file */
async function load(file) {
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => "");
  if (head.replaceAll("\0", "").includes(catalog.exportFormat)) return importData(file);
  openDialog("open-board");
  const content = await contentOf(file, catalog.largestBoard);
  if (content === null) setStatus(say("file-unreadable"));
  else await ask("open_board", { content }).then(close, showRefusal);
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

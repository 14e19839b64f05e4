// The player's data, as a file.

import catalog from "generated/catalog";
import { html, nothing } from "lit-html";
import { say, t, words } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { openDialog } from "../state/actions.js";
import { mayInstall } from "../state/installing.js";
import { ask, refusalIn } from "../state/session.js";
import { state } from "../state/state.js";
import { contentOf, exportData } from "../storage/files.js";
import { unsaved } from "../storage/local.js";
import { filePicker, setStatus, statusLine } from "./parts.js";

/**
 * @param {Blob} file
 * @param {boolean} [agreed] to the loss of the oldest games, if there is no room for all
 */
export async function importData(file, agreed = false) {
  openDialog("data");
  const { size } = file;
  const content = size > catalog.largestExport ? "" : await contentOf(file, size);
  if (content === null) return setStatus(say("file-unreadable"));
  try {
    await ask("import_data", { size, content, agreed });
    setStatus(say(Object.keys(unsaved).length ? "imported-for-now" : "imported"));
  } catch (error) {
    const { kind, reason } = refusalIn(error);
    if (kind === "consent") openDialog("data", { file, question: reason });
    else setStatus(reason);
  }
}

/** @typedef {{ file: Blob, question: import("../engine/protocol.js").Message }} Asking */

/** @param {Asking} asking */
const consent = ({ file, question }) => html`
  <div role="alert">
    <p>${words(question)}</p>
    <div class="pair">
      ${button(t("import-yes"), () => importData(file, true))}
      ${button(t("cancel"), () => openDialog("data"), { autofocus: true })}
    </div>
  </div>`;

const risk = () =>
  html`<p id="risk">${t("data-at-risk")} ${mayInstall() ? t("install-helps") : nothing}</p>`;

/** @param {Asking | null} asking */
export const data = (asking) => html`
  <p>${t("about-data")}</p>
  <div class="pair">
    ${button(t("export"), exportData)}
    ${filePicker(t("import"), "import-file", importData, ".json,application/json")}
  </div>
  ${asking ? consent(asking) : nothing}${statusLine()}
  ${state.persistent ? nothing : risk()}
  ${state.offline ? html`<p class="aside">${t("offline-ready")}</p>` : nothing}`;

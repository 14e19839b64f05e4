// The player's data, as a file.

import catalog from "generated/catalog";
import { html, nothing } from "lit-html";
import { say, t } from "../platform/words.js";
import { button } from "../screens/parts.js";
import { mayInstall } from "../state/installing.js";
import { ask } from "../state/session.js";
import { state } from "../state/state.js";
import { contentOf, exportData } from "../storage/files.js";
import { unsaved } from "../storage/local.js";
import { filePicker, setStatus, showRefusal, statusLine } from "./parts.js";

/** @param {File} file */
async function importData(file) {
  setStatus(undefined);
  const content = await contentOf(file, catalog.largestExport);
  if (content === null) return setStatus(say("file-unreadable"));
  const done = () => setStatus(say(Object.keys(unsaved).length ? "imported-for-now" : "imported"));
  await ask("import_data", { content }).then(done, showRefusal);
}

const risk = () =>
  html`<p id="risk">${t("data-at-risk")} ${mayInstall() ? t("install-helps") : nothing}</p>`;

export const data = () => html`
  <p>${t("about-data")}</p>
  <div class="pair">
    ${button(t("export"), exportData)}
    ${filePicker(t("import"), "import-file", importData, ".json,application/json")}
  </div>
  ${statusLine()}
  ${state.persistent ? nothing : risk()}
  ${state.offline ? html`<p class="aside">${t("offline-ready")}</p>` : nothing}`;

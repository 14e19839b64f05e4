// One box for other programs' boards: pasted, picked or dropped. The engine tells the formats apart.

import { ask, onRefusal } from "./ask.js";
import { blankScreen, completed } from "./choices.js";
import { openDialog } from "./dialogs.js";
import { byId, onClicks, setText } from "./dom.js";
import { chancesKey, sentence } from "./words.js";

/** Enough of an oversized file for the engine to refuse it. */
const MOST_SENT = 1_000_001;

/**
 * @param {import("./table.js").Table} table
 * @param {import("./viewer.js").Viewer} viewer
 */
export function listenToOpening(table, viewer) {
  const [box, picker] = [
    byId("open-text", HTMLTextAreaElement),
    byId("open-file", HTMLInputElement),
  ];
  const dialog = byId("opening", HTMLDialogElement);

  function show() {
    setText(byId("open-status"), "");
    if (!dialog.open) openDialog("opening");
  }

  /** @param {Blob} file */
  async function load(file) {
    show();
    const content = await file
      .slice(0, MOST_SENT)
      .arrayBuffer()
      .catch(() => null);
    if (!content) return setText(byId("open-status"), "That file could not be read.");
    const bytes = Array.from(new Uint8Array(content), (byte) => byte.toString(16).padStart(2, "0"));
    await ask("load", { bytes: bytes.join("") }).then(
      ({ screen, study }) => {
        dialog.close();
        if (screen) table.replace(screen, undefined, "Board opened.");
        else showStudy(viewer, study);
      },
      onRefusal(({ message }) => setText(byId("open-status"), sentence(message))),
    );
  }

  onClicks({
    "open-opening": show,
    "open-pick": () => picker.click(),
    "open-pasted": () => load(new Blob([box.value])),
  });
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await load(picker.files[0]);
    picker.value = "";
  });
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

/**
 * @param {import("./viewer.js").Viewer} viewer
 * @param {Study} study
 */
function showStudy(viewer, { overlay, hint, ...position }) {
  const blank = blankScreen(completed({ game: "classic" }));
  const screen = { ...blank, ...position, caption: chancesKey(overlay) };
  viewer.open("study", screen);
  viewer.draw(screen, { overlay, starred: hint?.square, because: hint?.because });
  viewer.say("Hint", hint?.text ?? "Nothing is left to find.");
  byId("close-viewer").focus({ preventScroll: true });
}

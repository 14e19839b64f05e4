// Says what is needed when the browser is too old, or the page's own script or stylesheet does not
// arrive whole. It is built as a classic script, which runs even from a file.

import languages from "generated/languages";
import needs from "generated/needs";
import { languageFor } from "./language.js";

const PATIENCE = 10; // ticks of a second
const REFETCH_MS = 3000;
const root = document.documentElement;
const styles = () => document.querySelector('link[href$="/app.css"]');

// This script may itself come late, so it judges by outcomes and not by errors that it saw.
let scriptsDone = false;
let stylesDone = false;
let partFailed = false;
let ticks = 0;

// These came with Safari 16.4, Chrome 111 and Firefox 114, in that order.
const isRecent =
  "DecompressionStream" in window &&
  CSS.supports("color", "color-mix(in oklab, red, red)") &&
  CSS.supports("width", "calc(infinity * 1px)");

/** A message's id, if there is any. */
function trouble() {
  if (!isRecent) return "needs-newer";
  if (location.protocol === "file:") return "needs-server";
  if (partFailed) return "needs-part";
  const started = "started" in root.dataset;
  // The build ends the stylesheet with this property, since half of one loads without an error.
  const styled = () => getComputedStyle(root).getPropertyValue("--whole") !== "";
  if ((scriptsDone && !started) || (stylesDone && !styled())) return "needs-part";
  return ticks >= PATIENCE && !(root.dataset.started === "" && styled()) ? "needs-stalled" : null;
}

function show() {
  const box = document.getElementById("needs");
  const [words, button] = /** @type {HTMLElement[]} */ ([...(box?.children ?? [])]);
  if (!box || !button) return; // not parsed yet
  const found = trouble();
  box.hidden = !found;
  if (!found) return;
  const { tag } = languageFor(new URLSearchParams(location.search).get("lang"), chosenLanguage());
  const said = needs.words[tag];
  if (words.textContent !== said[found]) words.textContent = said[found];
  Object.assign(box, { lang: tag, dir: languages[tag].direction });
  Object.assign(button, { textContent: said.retry, hidden: !isRecent, onclick: retry });
}

function chosenLanguage() {
  try {
    return `${JSON.parse(localStorage.getItem(needs.settingsKey) ?? "").values.language}`;
  } catch {
    return null;
  }
}

/** A reload alone would take a damaged file from the HTTP cache again. */
async function retry() {
  stop(); // a stalled request would hold up another for the same file
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  const code = new Set(fetched.filter((name) => /^http.*\.(js|json|css)$/.test(name)));
  const copies = [...code].map(async (url) => (await fetch(url, { cache: "reload" })).blob());
  await Promise.race([
    Promise.allSettled(copies),
    new Promise((done) => setTimeout(done, REFETCH_MS)),
  ]);
  location.reload();
}

const timer = setInterval(() => {
  if (++ticks < PATIENCE) return;
  clearInterval(timer);
  // Nothing is painted while the page's own link waits. A copy goes on loading without that.
  const link = styles();
  if (link instanceof HTMLLinkElement && !link.sheet) link.replaceWith(link.cloneNode());
  show();
}, 1000);

for (const type of ["load", "error"]) {
  const onSettled = (/** @type {Event} */ { target }) => {
    if (target !== styles()) return;
    stylesDone = true;
    show();
  };
  document.addEventListener(type, onSettled, true);
}
addEventListener("DOMContentLoaded", () => {
  scriptsDone = true;
  show();
});
addEventListener("load", () => {
  scriptsDone = true;
  stylesDone ||= ticks < PATIENCE; // not every browser waits for the copy
  show();
});
// The page sends this when a module that it loads later fails.
addEventListener("needs-part", () => {
  partFailed = true;
  show();
});
new MutationObserver(show).observe(root, { attributeFilter: ["data-started"] });

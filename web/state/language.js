// Keeps the page in the language that the address, the setting or the browser asks for.

import { languageFor } from "../platform/language.js";
import { loadLanguage, say } from "../platform/words.js";
import { dismiss, notify } from "./notices.js";
import { state, update, watch } from "./state.js";

let wanted = "";

async function follow() {
  const language = languageFor(state.lang, state.settings.language);
  if (language.wish === wanted) return;
  wanted = language.wish;
  const speak = await loadLanguage(language);
  if (language.wish !== wanted) return;
  speak();
  update({ language: language.tag });
}

function change() {
  follow().catch(() => notify("language", say("needs-part"), { label: say("retry"), run: retry }));
}

function retry() {
  wanted = "";
  dismiss("language");
  change();
}

/** Resolves once there are words to draw with. */
export async function followLanguage() {
  while (!state.language) await follow();
  watch(change);
  addEventListener("languagechange", change);
}

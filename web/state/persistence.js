// Whether the browser has promised not to erase what is stored. Plain HTTP has no such promise.

import { update } from "./state.js";

/** @param {"persist" | "persisted"} question the first asks for the promise, the second about it */
export function askStorage(question) {
  navigator.storage?.[question]?.().then(
    (persistent) => update({ persistent }),
    () => {}, // storage is blocked, which has been told
  );
}

// Which language to speak. The choice comes before the first paint, and so before Python.

import languages from "generated/languages";

const primary = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];

/** @param {string} wish */
function spoken(wish) {
  const tags = Object.keys(languages);
  const exact = tags.find((tag) => tag.toLowerCase() === wish.toLowerCase());
  return exact || tags.find((tag) => primary(tag) === primary(wish));
}

/**
 * The first that we have of these, the browser's and English.
 * @param {(string | null | undefined)[]} wishes BCP 47 tags
 * @returns {{ tag: string, wish: string }} ours, and the wish that it meets, which may name a region
 */
export function languageFor(...wishes) {
  const wish = [...wishes, ...navigator.languages].find((each) => each && spoken(each)) || "en";
  return { tag: spoken(wish) || "en", wish };
}

// Which language to speak. The choice comes before the first paint, and so before Python.

import languages from "generated/languages";

/** A language in its script, such as `zh-Hant` for `zh-HK`. @param {string} tag */
function writingOf(tag) {
  try {
    const { language, script } = new Intl.Locale(
      tag
        .split(/[-_]/, 2)
        .filter((part) => /^\w+$/.test(part))
        .join("-"),
    ).maximize();
    return `${language}-${script}`;
  } catch {
    return tag; // it is no tag, or the browser is too old to play and needs only its message
  }
}

/** @param {string} wish */
const spoken = (wish) => Object.keys(languages).find((tag) => writingOf(tag) === writingOf(wish));

/**
 * The first that we have of these, the browser's and English.
 * @param {(string | null | undefined)[]} wishes BCP 47 tags
 * @returns {{ tag: string, wish: string }} ours, and the wish that it meets, which may name a region
 */
export function languageFor(...wishes) {
  const wish = [...wishes, ...navigator.languages].find((each) => each && spoken(each)) || "en";
  return { tag: spoken(wish) || "en", wish };
}

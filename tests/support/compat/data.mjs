// Questions to MDN's data. A feature is a path into it, such as "api.Navigator.share".
import { createRequire } from "node:module";

/**
 * @typedef {object} Use
 * @property {string[]} features what it may mean, of which a browser needs one
 * @property {string} at
 * @property {(prefix: string) => boolean} [alsoWith] whether it is there with this prefix too
 */

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A phone's browser has the version of its namesake. */
const PHONES = { safari: "safari_ios", chrome: "chrome_android", firefox: "firefox_android" };

/** @param {string} path */
const entry = (path) => path.split(".").reduce((node, key) => node?.[key], data);

/** @param {string} path */
export const isKnown = (path) => !!entry(path)?.__compat;

/**
 * The features under a path, by the last part of their names.
 * @param {string} path
 * @param {number} depth
 * @returns {Map<string, string[]>}
 */
export function byName(path, depth, found = new Map()) {
  for (const name of Object.keys(entry(path)).filter((key) => key !== "__compat")) {
    const inner = `${path}.${name}`;
    if (isKnown(inner)) found.set(name, [...(found.get(name) ?? []), inner]);
    if (depth > 1) byName(inner, depth - 1, found);
  }
  return found;
}

/** @type {(added: string | false, version: string) => boolean} */
const cameBy = (added, version) =>
  /\d/.test(added) && added.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;

/**
 * Support that is partial counts, since it is nearly always a remark on some corner.
 * @type {(use: Use, feature: string, browser: string, version: string) => boolean}
 */
const has = (use, feature, browser, version) =>
  [entry(feature).__compat.support[browser] ?? []]
    .flat()
    .filter(({ flags, alternative_name }) => !flags && !alternative_name)
    .filter(({ prefix }) => !prefix || use.alsoWith?.(prefix))
    .some((span) => cameBy(span.version_added, version) && !cameBy(span.version_removed, version));

/**
 * @param {Use} use
 * @param {Record<string, string>} oldest
 */
export function lacking(use, oldest) {
  if (!use.features.length) return [];
  return Object.entries(oldest).flatMap(([name, version]) =>
    [name, PHONES[name]].filter(
      (browser) => !use.features.some((feature) => has(use, feature, browser, version)),
    ),
  );
}

// Puts messages into words, in the language that was last loaded.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import languages from "generated/languages";

/** @import { Message } from "../engine/protocol.js" */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/;
const DAY_MS = 86_400_000;

/** @type {FluentBundle} */
let bundle;
let rightToLeft = false;
/** By id, as written. Each is parsed on first use, so none may quote another. @type {Map<string, string>} */
let unparsed;

/** Sentences speak of the field's digits, so they use the same. @param {string[]} tags */
function localeOf(...tags) {
  try {
    return `${new Intl.Locale(tags[0], { numberingSystem: "latn", calendar: "gregory" })}`;
  } catch {
    return localeOf(...tags.slice(1));
  }
}

/** The catalogue's own functions. `locales/__init__.py` has the terminal's. @param {string} locale */
function functionsFor(locale) {
  // Making either takes several frames, which the first drawing should not wait for.
  let percent = /** @type {Intl.NumberFormat | null} */ (null);
  let day = /** @type {ReturnType<typeof dayFormat> | null} */ (null);
  /** @param {Intl.ListFormatType} type */
  const list =
    (type) =>
    (/** @type {any[]} */ [items]) =>
      new Intl.ListFormat(locale, { type }).format(items.split(", "));
  return {
    PERCENT(/** @type {any[]} */ [hundredths]) {
      percent ??= new Intl.NumberFormat(locale, { style: "percent" });
      return percent.format(hundredths.valueOf() / 100);
    },
    DAY(/** @type {any[]} */ [since1970]) {
      day ??= dayFormat({ dateStyle: "medium" }, locale);
      return day(since1970.valueOf());
    },
    ALL: list("conjunction"),
    ANY: list("disjunction"),
  };
}

/**
 * Fetches a language, and gives the function that makes it the one spoken.
 * @param {{ tag: string, wish: string }} language
 */
export async function loadLanguage({ tag, wish }) {
  const address = new URL(`words-${tag}.json`, import.meta.url);
  const read = async (/** @type {RequestCache} */ cache) =>
    (await fetch(address, { cache })).json();
  const source = await read("force-cache").catch(() => read("reload"));
  return () => {
    const locale = localeOf(wish, tag);
    rightToLeft = languages[tag].direction === "rtl";
    const options = { useIsolating: rightToLeft, functions: functionsFor(locale) };
    bundle = new FluentBundle(locale, options);
    /** @type {string[]} */
    const entries = source.split(/^(?=[\w-]+ *=)/m);
    unparsed = new Map(entries.map((entry) => [entry.split(/[ =]/, 1)[0], entry]));
  };
}

const apart = (/** @type {string} */ text) => `\u2068${text}\u2069`;

/** Readies a value that has right-to-left text to stand in a sentence. @param {string} text */
function isolated(text) {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  if (!rightToLeft) return apart(text);
  // Fluent sets it apart. If all its words are set apart within it, nothing shows its direction.
  return text.startsWith("\u2068") && /\p{sc=Arab}|\p{sc=Hebr}/u.test(text)
    ? `\u200f${text}`
    : text;
}

/**
 * @param {string} id
 * @param {Message["args"]} [args]
 * @returns {string}
 */
export function t(id, args = {}) {
  if (!bundle.hasMessage(id)) bundle.addResource(new FluentResource(unparsed.get(id) ?? ""));
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`no message ${id}`);
  /** @type {Record<string, string | number>} */
  const values = {};
  for (const [name, value] of Object.entries(args)) {
    if (typeof value === "object") values[name] = isolated(words(value));
    else values[name] = typeof value === "string" ? isolated(value) : value;
  }
  // A value that is the whole message has nothing to disturb.
  return bundle.formatPattern(pattern, values).replace(/^\u2068([^\u2068]*)\u2069$/, "$1");
}

/** Writes days since 1970. @param {Intl.DateTimeFormatOptions} parts */
export function dayFormat(parts, locale = bundle.locales[0]) {
  const format = new Intl.DateTimeFormat(locale, { ...parts, timeZone: "UTC" });
  return (/** @type {number} */ day) => format.format(day * DAY_MS);
}

/** @param {Message} message */
export const words = ({ id, args }) => t(id, args);

/** @param {Message[]} messages */
export const sentences = (messages) => messages.map(words).join(t("between-sentences"));

/** Labels that stand side by side. @param {Message[]} messages */
export const dotted = (messages) =>
  messages.map((each) => (rightToLeft ? apart(isolated(words(each))) : words(each))).join(" · ");

/**
 * @param {string} id
 * @param {Message["args"]} [args]
 * @returns {Message}
 */
export const say = (id, args = {}) => ({ id, args });

/** What was typed, with the digits of any script as 0 to 9. @param {string} typed */
export const withPlainDigits = (typed) =>
  typed.replace(/\p{Nd}/gu, (digit) => {
    // Unicode lays each script's digits out in a run that starts at zero.
    const code = /** @type {number} */ (digit.codePointAt(0));
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value++;
    return `${value % 10}`;
  });

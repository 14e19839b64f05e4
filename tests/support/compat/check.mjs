// Lists what some files use that the oldest browsers lack, by MDN's compatibility data.
// Reads { oldest, page, workers, styles, markup }, of which all but the first are lists of paths.
// Prints { feature: { lacking: [browser], at: the first file to use it } }.
import { json } from "node:stream/consumers";
import { lacking } from "./data.mjs";
import { usedInMarkup } from "./markup.mjs";
import { usedInScripts } from "./scripts.mjs";
import { usedInStyles } from "./styles.mjs";

const { oldest, page, workers, styles, markup } = await json(process.stdin);
const uses = [
  ...usedInScripts(workers, "webworker"),
  ...usedInScripts(page, "dom"),
  ...styles.flatMap(usedInStyles),
  ...markup.flatMap(usedInMarkup),
];
const found = {};
for (const use of uses) {
  const browsers = lacking(use, oldest);
  if (browsers.length) found[use.features[0]] ??= { lacking: browsers, at: use.at };
}
console.log(JSON.stringify(found));

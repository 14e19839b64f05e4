// The elements, attributes and events that a page or a script's templates name.
import { readFileSync } from "node:fs";
import { byName, isKnown } from "./data.mjs";

const MEMBERS = byName("api", 2);

/**
 * @param {string} path
 * @returns {import("./data.mjs").Use[]}
 */
export function usedInMarkup(path) {
  const text = readFileSync(path, "utf8").replaceAll("=>", "");
  const found = [];
  for (const [, tag, rest] of text.matchAll(/(?<!\w)<([a-z]\w*)\b([^<>]*)>/g)) {
    found.push([`html.elements.${tag}`]);
    const bare = rest.replace(/"[^"]*"|\$\{[^}]*\}/g, "");
    for (const [, name] of bare.matchAll(/\s\??([a-z-]+)/g)) {
      found.push([`html.elements.${tag}.${name}`, `html.global_attributes.${name}`]);
    }
  }
  for (const [, bound, heard] of text.matchAll(/\s@([a-z]+)=|addEventListener\(\s*"(\w+)"/g)) {
    found.push(MEMBERS.get(`${bound ?? heard}_event`) ?? []);
  }
  return found.map((features) => ({ features: features.filter(isKnown), at: path }));
}

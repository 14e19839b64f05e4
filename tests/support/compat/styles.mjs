// The features that a stylesheet uses.
import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { byName, isKnown } from "./data.mjs";

const TYPES = byName("css.types", 3);

/** MDN has these units under the names of their families. */
const UNITS = {
  dvh: "css.types.length.viewport_percentage_units_dynamic",
  cqi: "css.types.length.container_query_length_units",
};

/** @returns {string[]} */
function featuresOf(node, { declaration, function: call, atrule }) {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      if (call && node.name === "from") return [`css.types.color.${call.name}.relative_syntax`];
      return call ? [] : [`${property}.${node.name}`];
    case "Function":
      return TYPES.get(node.name) ?? [`${property}.${node.name}`];
    case "Dimension":
      return [UNITS[node.unit] ?? `css.types.length.${node.unit}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${node.name}`];
    default:
      return [];
  }
}

/**
 * @param {string} path
 * @returns {import("./data.mjs").Use[]}
 */
export function usedInStyles(path) {
  const uses = [];
  walk(parse(readFileSync(path, "utf8"), { parseCustomProperty: true }), function (node) {
    const [block, declaration] = [this.block, this.declaration ?? node];
    // One with a prefix is meant for one browser.
    if (/^-\w/.test(declaration.property ?? "")) return;
    uses.push({
      features: featuresOf(node, this).filter(isKnown),
      at: path,
      alsoWith: (prefix) =>
        !!block?.children.some(({ property }) => property === prefix + declaration.property),
    });
  });
  return uses;
}

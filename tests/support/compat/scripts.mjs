// The built-ins and Web APIs that scripts use. TypeScript says what each name belongs to.
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { byName, isKnown } from "./data.mjs";

const BUILT_IN = byName("javascript.builtins", 3);
const OTHERS = byName("webassembly.api", 2, byName("api", 2));
const SCOPES = ["api", "javascript.builtins", "javascript.builtins.Intl", "webassembly.api"];
const OPTIONS = { allowJs: true, checkJs: true, noEmit: true, strict: true, types: [] };

/** @param {import("typescript/sync").Symbol} symbol */
const isStandard = ({ declarations }) =>
  declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/** @param {string} name */
const isListed = (name) =>
  name.length > 1 &&
  (BUILT_IN.has(name) ||
    [name, `${name}_static`, `${name.slice(2)}_event`].some((key) => OTHERS.has(key)));

/** From TypeScript's name for a type to MDN's. @param {string} name */
const renamed = (name) => [
  name.replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/g, ""),
  ...(/\d+(Clamped)?Array/.test(name) ? ["TypedArray"] : []),
];

/** A type's name and its ancestors', since MDN lists a mixin's members under those who use it. */
function lineage(checker, type) {
  if (!type) return [];
  const parts = type.getTypes?.();
  if (parts?.length) return parts.flatMap((part) => lineage(checker, part));
  const symbol = checker.getApparentType(type)?.getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [symbol.name, ...bases.flatMap((base) => lineage(checker, base))];
}

/** @returns {string[]} what it may be, the likeliest first */
function candidates(checker, name, owner) {
  const global = [...SCOPES, "api.Window", "api.WorkerGlobalScope"].map((at) => `${at}.${name}`);
  if (!owner) return global;
  const owners = [owner.text, ...lineage(checker, checker.getTypeAtLocation(owner))];
  const members = owners
    .filter(Boolean)
    .flatMap(renamed)
    .flatMap((type) => SCOPES.map((scope) => `${scope}.${type}.${name}`))
    .flatMap((path) => [path, `${path}_static`, path.replace(/\.on(\w+)$/, ".$1_event")]);
  const isGlobal = ["window", "self", "globalThis", "WebAssembly"].includes(owner.text);
  return [...members, ...(isGlobal ? global : [])];
}

/** @returns {string[]} */
function featuresOf(checker, node, symbol) {
  const { parent, text } = node;
  const isMember = parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === node;
  const isUnpacked =
    parent.parent?.kind === SyntaxKind.ObjectBindingPattern &&
    (parent.propertyName ?? parent.name) === node;
  const owner = isMember ? parent.expression : isUnpacked ? parent.parent : null;
  const meant = isUnpacked
    ? checker.getPropertyOfType(checker.getTypeAtLocation(owner), text)
    : symbol;
  // Libraries come without types, so a method of theirs can be judged by its name alone.
  const isCalled = isMember && parent.parent.kind === SyntaxKind.CallExpression;
  if (!meant) return isCalled ? (BUILT_IN.get(text) ?? []) : [];
  return isStandard(meant) ? candidates(checker, text, owner).filter(isKnown).slice(0, 1) : [];
}

function identifiersIn(node, found = []) {
  if (node.kind === SyntaxKind.Identifier) found.push(node);
  node.forEachChild((child) => void identifiersIn(child, found));
  return found;
}

/**
 * @param {string[]} paths
 * @param {"dom" | "webworker"} scope
 * @returns {import("./data.mjs").Use[]}
 */
export function usedInScripts(paths, scope) {
  if (!paths.length) return [];
  const api = new API({ cwd: process.cwd() });
  const program = api.createProgram(paths, { ...OPTIONS, lib: ["esnext", scope] });
  const { checker } = program.getProject();
  const uses = paths.flatMap((path) => {
    // Each question to the checker takes time, and most names in a bundle are a letter or two.
    const nodes = identifiersIn(program.getSourceFile(path)).filter(({ text }) => isListed(text));
    const symbols = checker.getSymbolAtLocation(nodes);
    return nodes.map((node, n) => ({ features: featuresOf(checker, node, symbols[n]), at: path }));
  });
  api.close();
  return uses;
}

// Lists what the given sources use that the given browsers lack, by MDN's compatibility data.
// Reads {oldest: {browser: version}, sources: {name: text}} and writes [[name, feature]].

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";
import postcss from "postcss";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { oldest, sources } = JSON.parse(readFileSync(0, "utf8"));

const rank = (version) => {
  const [major, minor = 0] = String(version).replace("≤", "").split(".").map(Number);
  return major * 100 + minor;
};

/** Whether some browser lacks it, or has it only under another name. */
function isLacking(feature) {
  const support = feature?.__compat?.support;
  const has = (version) => (entry) =>
    !(entry.prefix || entry.flags || entry.alternative_name) &&
    rank(entry.version_added) <= rank(version) &&
    !(rank(entry.version_removed) <= rank(version));
  return (
    support &&
    Object.entries(oldest).some(([name, version]) => ![support[name]].flat().some(has(version)))
  );
}

/** Features by their last name, down to some depth. */
function byName(trees, depth, found = new Map()) {
  for (const [key, feature] of trees.flatMap(Object.entries)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName([feature], depth - 1, found);
  }
  return found;
}

const GLOBALS = { ...api, ...api.Window, ...javascript.builtins };
const OWNERS = { ...GLOBALS, document: api.Document, navigator: api.Navigator };
const MEMBERS = byName([...Object.values(api), ...Object.values(javascript.builtins)], 2);
const CSS_FUNCTIONS = byName([css.types], 3);
const allLacking = (features) => features?.every(isLacking);

function* inStyles(text) {
  const nodes = [];
  postcss.parse(text).walk((node) => void nodes.push(node));
  for (const node of nodes) {
    if (node.nodes && node.parent.type === "rule") yield "nesting";
    if (node.type === "atrule") {
      const rule = css["at-rules"][node.name];
      if (isLacking(rule)) yield `@${node.name}`;
      if (node.name === "media" && /[<>]/.test(node.params)) yield "range syntax";
      for (const [, name] of node.params.matchAll(/\(([a-z-]+)/g)) {
        if (isLacking(rule?.[name])) yield `@${node.name} ${name}`;
      }
    } else if (node.type === "rule") {
      for (const [, name] of node.selector.matchAll(/:([a-z][a-z-]+)/g)) {
        if (isLacking(css.selectors[name])) yield `:${name}`;
      }
      if (/:nth-[a-z-]+\([^)]* of /.test(node.selector)) yield ":nth-child of";
    } else if (node.type === "decl" && !node.prop.startsWith("-webkit-")) {
      yield* inDeclaration(node);
    }
  }
}

function* inDeclaration({ prop, value, parent }) {
  const property = css.properties[prop];
  if (parent.some((other) => other.prop === `-webkit-${prop}`)) return;
  if (isLacking(property)) yield prop;
  const bare = value.replace(/"[^"]*"|--[\w-]+|#\w+/g, "");
  for (const [, number, word, call] of bare.matchAll(/(\d?)([a-z][a-z-]*)(\(?)/g)) {
    if (call && allLacking(CSS_FUNCTIONS.get(word))) yield `${word}()`;
    else if (number && isLacking(css.types.length[word])) yield word;
    else if (!call && !number && isLacking(property?.[word])) yield `${prop}: ${word}`;
  }
}

function* nodesOf(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {})) {
    if (typeof child === "object") yield* nodesOf(child);
  }
}

/** Without types, a method is reported only if it is lacking from everything that has one. */
function* inScript(nodes, ownNames) {
  for (const node of nodes) {
    if (node.type === "StaticBlock") yield "static block";
    if (/\(\?<[=!]/.test(node.regex?.pattern)) yield "lookbehind";
    const called = node.callee?.name ?? node.callee?.property?.name;
    if (called && !ownNames.has(called)) {
      const features = node.callee.name ? [GLOBALS[called]] : MEMBERS.get(called);
      if (allLacking(features)) yield called;
    }
    const [owner, name] = [node.object?.name, node.property?.name];
    if (owner && name && Object.hasOwn(OWNERS, owner)) {
      if (isLacking(OWNERS[owner][`${name}_static`] ?? OWNERS[owner][name])) yield name;
    }
  }
}

const scripts = new Map(
  Object.entries(sources)
    .filter(([name]) => name.endsWith(".js"))
    .map(([name, text]) => [
      name,
      [...nodesOf(parse(text, { ecmaVersion: 2022, sourceType: "module" }))],
    ]),
);
const ownNames = new Set([...scripts.values()].flat().map((node) => (node.key ?? node.id)?.name));
const found = Object.entries(sources).flatMap(([name, text]) => {
  const features = scripts.has(name) ? inScript(scripts.get(name), ownNames) : inStyles(text);
  return [...new Set(features)].map((feature) => [name, feature]);
});
console.log(JSON.stringify(found));

// Reads {name: [source, served]}, and writes the names of those whose two texts parse differently.

import { readFileSync } from "node:fs";
import { parse } from "acorn";
import postcss from "postcss";

function script(text) {
  const tree = parse(text, { ecmaVersion: "latest", sourceType: "module" });
  return JSON.stringify(tree, (key, value) => (key === "start" || key === "end" ? 0 : value));
}

function styles(text) {
  const parts = [];
  postcss.parse(text).walk(({ type, selector, name, params, prop, value }) => {
    if (type !== "comment") parts.push([selector, name, params, prop, value].join("|"));
  });
  return parts.join("\n").replace(/\s+/g, " ");
}

const changed = Object.entries(JSON.parse(readFileSync(0, "utf8"))).filter(([name, texts]) => {
  const [source, served] = texts.map(name.endsWith(".js") ? script : styles);
  return source !== served;
});
console.log(JSON.stringify(changed.map(([name]) => name)));

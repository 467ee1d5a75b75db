import { h, icon } from "./dom.js";

/**
 * A row of a menu, which is a `ul.list.menu.panel`.
 * @param {string} picture An icon's name.
 * @param {import("./dom.js").Child} label
 * @param {string | (() => void)} does An address makes it a link.
 * @param {import("./dom.js").Child} [note]
 */
export function menuRow(picture, label, does, note) {
  const words = h("span.grow", {}, label, note && h("small", {}, note));
  const link = typeof does === "string";
  const props = link ? { href: does } : { onclick: does };
  return h("li", {}, h(link ? "a" : "button", props, icon(picture), words, icon("forward")));
}

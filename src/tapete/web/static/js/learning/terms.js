// The words of a game that a tap explains.

import { h } from "../dom.js";
import { rich, t } from "../words.js";

/** @import { Term } from "./guide.js" */

const NEVER_WITHIN = "button, a, h2, h3, .term, .sign, .unseen, [aria-hidden=true]";

/** @type {Term[]} Each marked word holds its place here, since a copied element has no handler. */
const marked = [];

export class Glossary {
  /** @param {Term[]} terms */
  constructor(terms) {
    this.terms = terms;
    /** @type {Map<string, Term>} */
    this.byWord = new Map(terms.flatMap((term) => term.words.map((w) => [w.toLowerCase(), term])));
    const words = [...this.byWord.keys()].sort((one, other) => other.length - one.length);
    const any = words.map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|");
    this.pattern = new RegExp(`(^|[^\\p{L}\\d])(${any || "(?!)"})(?![\\p{L}\\d])`, "giu");
    marked.push(...terms.filter((term) => !marked.includes(term)));
  }

  /**
   * Make terms tappable, each only where it first occurs, so that the text stays easy to read.
   * @param {Iterable<Node>} parts
   */
  mark(parts) {
    /** @type {Set<Term>} */
    const met = new Set();
    for (const text of [...parts].flatMap(textsIn)) {
      if (!text.parentElement?.closest(NEVER_WITHIN)) this.markText(text, met);
    }
  }

  /**
   * @param {Text} text
   * @param {Set<Term>} met
   */
  markText(text, met) {
    const pieces = [];
    let done = 0;
    for (const { 1: before, 2: word, index } of text.data.matchAll(this.pattern)) {
      const term = this.byWord.get(word.toLowerCase());
      if (!term || met.has(term)) continue;
      met.add(term);
      pieces.push(text.data.slice(done, index + before.length), tappable(word, term));
      done = index + before.length + word.length;
    }
    if (pieces.length) text.replaceWith(...pieces, text.data.slice(done));
  }

  /**
   * Rules explain a term again in each section, since people start reading anywhere.
   * @param {Element} article
   */
  markSections(article) {
    /** @type {Element[][]} */
    const sections = [[]];
    for (const part of article.children) {
      if (part.matches("h2")) sections.push([]);
      else sections[sections.length - 1].push(part);
    }
    for (const section of sections) this.mark(section);
  }

  list() {
    const sorted = [...this.terms].sort((a, b) => titleOf(a).localeCompare(titleOf(b)));
    const entries = sorted.flatMap((term) => [
      h("dt", {}, titleOf(term)),
      h("dd", {}, rich(term.meaning)),
    ]);
    const heading = h("h2", {}, t("page.learning.terms"));
    return entries.length ? [heading, h("dl.glossary", {}, entries)] : [];
  }
}

/**
 * @param {Node} node
 * @returns {Text[]}
 */
function textsIn(node) {
  return node instanceof Text ? [node] : [...node.childNodes].flatMap(textsIn);
}

/**
 * Spanish may open with «¡».
 * @param {Term} term
 */
function titleOf({ words: [word] }) {
  return word.replace(/[\p{L}\d]/u, (first) => first.toUpperCase());
}

/**
 * A real button would not wrap with the text around it.
 * @param {string} word
 * @param {Term} term
 */
function tappable(word, term) {
  const props = { role: "button", tabindex: 0, "aria-haspopup": "dialog" };
  return h("span.term", { ...props, "data-term": marked.indexOf(term) }, word);
}

/**
 * It has a dialog of its own, which lies over any sheet and leaves that and the table as they are.
 * @param {Event} event
 */
function explain(event) {
  const word = event.target instanceof Element && event.target.closest(".term");
  if (!word || event.defaultPrevented) return;
  event.preventDefault();
  const term = marked[Number(word.getAttribute("data-term"))];
  const note = h(
    "dialog.paper.meaning",
    { "aria-labelledby": "term-title", "aria-describedby": "term-meaning" },
    h("h2", { id: "term-title" }, titleOf(term)),
    h("p", { id: "term-meaning" }, rich(term.meaning)),
    h("button.btn", {}, t("page.learning.understood")),
  );
  if (!(note instanceof HTMLDialogElement)) return;
  note.onclick = () => note.close();
  note.onclose = () => note.remove();
  document.body.append(note);
  note.showModal();
}

addEventListener("click", explain);
addEventListener("keydown", (event) => {
  if (!event.repeat && (event.key === "Enter" || event.key === " ")) explain(event);
});

// A game's rules as this table plays them, read without leaving the room.

import { h } from "./dom.js";
import { guideTo, houseRules, threeLines } from "./learning/guide.js";
import { Glossary } from "./learning/terms.js";
import { drawCards, rich, t } from "./words.js";

/**
 * @import { LivePage } from "./live-page.js"
 * @import { Option, Words } from "./types.js"
 */

/**
 * @param {LivePage<any>} page
 * @param {string} game
 * @param {Words} title
 * @param {Option[]} options
 */
export async function openRules(page, game, title, options) {
  const guide = await guideTo(game, options);
  if (!guide) return page.tell([t("page.no_answer")]);
  const glossary = new Glossary(guide.terms);
  const summary = [threeLines(guide), ...houseRules(guide, options)];
  const written = new DOMParser().parseFromString(guide.rules, "text/html").body;
  const article = h("article.rules", {}, [...written.childNodes]);
  drawCards(article);
  glossary.mark(summary);
  glossary.markSections(article);
  article.append(...glossary.list());
  const parts = [h("h3", {}, t("page.learning.in_short")), ...summary, article];
  page.open(() => ({
    name: "rules",
    title: rich(title),
    subtitle: t("page.how_to_play"),
    body: parts.map((part) => part.cloneNode(true)),
    close: page.close,
  }));
}

// A game's rules, read without leaving the room.

import { h } from "./dom.js";
import { drawCards, rich, t } from "./words.js";

/**
 * @import { RoomPage } from "./room-page.js"
 * @import { Option, Words } from "./types.js"
 */

/**
 * @param {RoomPage} page
 * @param {string} game
 * @param {Words} title
 * @param {Option[]} options As this table plays them.
 */
export async function openRules(page, game, title, options) {
  const article = await rulesOf(game).catch(() => null);
  if (!article) return page.tell([t("page.no_answer")]);
  drawCards(article);
  const inForce = options.map(({ label, value, choices }) => {
    const chosen = choices.find((choice) => choice.value === value)?.label ?? [];
    return h("li", {}, h("span.grow", {}, rich(label)), h("b", {}, rich(chosen)));
  });
  const houseRules = [h("h3", {}, t("page.at_this_table")), h("ul.list.tight.panel", {}, inForce)];
  page.open(() => ({
    name: "rules",
    title: rich(title),
    subtitle: t("page.how_to_play"),
    body: [article, ...(options.length ? houseRules : [])].map((part) => part.cloneNode(true)),
    close: page.close,
  }));
}

/** @param {string} game */
async function rulesOf(game) {
  const html = await (await fetch(`/rules/${game}`)).text();
  return new DOMParser().parseFromString(html, "text/html").querySelector("article");
}

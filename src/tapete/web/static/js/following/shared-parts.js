// What the shared screen has both during a match and between matches.

import { h, icon } from "../dom.js";
import { avatar } from "../players.js";
import { rich, t } from "../words.js";

/**
 * @import { Child } from "../dom.js"
 * @import { RoomPage } from "../room-page.js"
 * @import { Lobby, Player } from "../types.js"
 */

export const ROOMY_LIST = 5;
const MOST_LISTED = 10;

/**
 * @param {RoomPage} page
 * @param {Child} title
 * @param {Child} subtitle
 */
export function sharedBar(page, title, subtitle) {
  const onclick = () => document.documentElement.requestFullscreen().catch(() => {});
  const label = t("page.screen.full");
  return h(
    "header.shared-bar",
    {},
    h("h1", {}, title),
    h("p.grow", {}, subtitle),
    h("p.remark", { "aria-live": "polite" }, page.remark && rich(page.remark)),
    page.connection.troubled && h("b.tag.light", { role: "alert" }, t("page.reconnecting")),
    document.fullscreenEnabled &&
      !document.fullscreenElement &&
      h("button", { onclick, "aria-label": label, title: label }, icon("screen")),
  );
}

/**
 * @param {Player} player
 * @param {Child} [note] Said of them, unless they are away.
 */
export function named(player, note) {
  const said = player.present ? note : t("page.away");
  return [avatar(player), h("b.grow", {}, player.name, said && h("small", {}, said))];
}

/**
 * @param {string} key
 * @param {Child} heading
 * @param {HTMLElement[]} rows
 */
export function roll(key, heading, rows) {
  const props = { key, classes: { many: rows.length > ROOMY_LIST } };
  return h("section.paper.standings", props, heading, h("ul", {}, rows));
}

/**
 * The evening's wins, the most first.
 * @param {Lobby} lobby
 */
export function wins({ matches, tally }) {
  if (!matches) return null;
  const ranked = [...tally].sort((one, other) => other.wins - one.wins).slice(0, MOST_LISTED);
  const rows = ranked.map((each) =>
    h(
      "li",
      {},
      named({ ...each, present: true }),
      each.wins > 0 && each.wins === ranked[0].wins && h("span.leader", {}, icon("crown")),
      h("b.figure", {}, each.wins),
    ),
  );
  return roll("wins", h("h2", {}, t("page.screen.wins")), rows);
}

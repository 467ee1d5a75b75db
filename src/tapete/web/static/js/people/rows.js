// People as the rows of a list.

import { h, icon } from "../dom.js";
import { menuRow } from "../menu-row.js";
import { avatar, peopleIn } from "../players.js";
import { t } from "../words.js";
import { openAddWithoutPhone, openPerson } from "./person.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { Player } from "../types.js"
 */

/**
 * @param {RoomPage} page
 * @param {Player} player
 * @param {string} [note]
 */
export function personRow(page, player, note) {
  const { name, person, present } = player;
  const people = peopleIn(page.now);
  const lender = people.find((each) => each.person === person)?.shares_with;
  const phoneOwner = people.find((each) => each.person === lender);
  const notes = [
    person === page.now.you && t("page.you"),
    player.program && t("page.people.program"),
    note ?? (phoneOwner && t("page.people.on_phone_of", { name: phoneOwner.name })),
  ];
  const more = { "aria-label": t("page.people.options_for", { name }) };
  return h(
    "li",
    { key: `person-${person}` },
    avatar(player),
    h("span.grow", {}, h("b", {}, name), h("small", {}, notes.filter(Boolean).join(" · "))),
    present
      ? h("span.ready", {}, icon("check"), t("page.at_the_table"))
      : h("small", {}, t("page.away")),
    h("button.remove.more", { ...more, onclick: () => openPerson(page, person) }, icon("more")),
  );
}

/**
 * @param {RoomPage} page
 * @param {HTMLElement[]} rows
 */
export function watchers(page, rows) {
  return [
    rows.length > 0 && h("h3", {}, t("page.people.watchers")),
    h(
      "ul.list.menu.panel",
      { key: "watchers" },
      rows,
      menuRow("phone", t("page.people.add_without_phone"), () => openAddWithoutPhone(page)),
    ),
  ];
}

/** @param {import("../types.js").Lobby} lobby */
export function tally({ matches, tally }) {
  if (!matches) return null;
  const played =
    matches === 1 ? t("page.people.one_match") : t("page.people.matches", { n: matches });
  const scores = tally.map((each) =>
    h("li", { key: each.tint }, avatar(each), h("small", {}, each.name), h("b", {}, each.wins)),
  );
  return h(
    "section.tonight",
    {},
    h("div.heading", {}, h("h2", {}, t("page.people.tonight")), h("small", {}, played)),
    h("ul.panel", {}, scores),
  );
}

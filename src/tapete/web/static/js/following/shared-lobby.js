// The shared screen between matches: the way in, who is here, and the evening's wins.

import { h, icon } from "../dom.js";
import { invitation } from "../invitation.js";
import { avatar } from "../players.js";
import { rich, t } from "../words.js";
import { sharedBar } from "./shared-parts.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { Lobby, State } from "../types.js"
 */

const ROOMY_LIST = 5;

/**
 * @param {RoomPage} page
 * @param {State} state
 */
export function sharedLobby(page, { lobby }) {
  return h(
    "main.shared.between",
    { key: "lobby" },
    sharedBar(page, rich(lobby.title), [t("page.screen.next_game"), " · ", ...rich(lobby.for)]),
    h("div.way-in", {}, invitation(page), h("p", {}, t("page.screen.waiting"))),
    h("div.company", {}, people(lobby), lobby.tally.length > 0 && tally(lobby)),
  );
}

/** @param {Lobby} lobby */
function people({ players }) {
  const rows = players.map((player) =>
    h(
      "li",
      {},
      avatar(player),
      h("b.grow", {}, player.name, !player.present && h("small", {}, t("page.away"))),
    ),
  );
  return list("people", t("page.screen.tonight"), rows);
}

/** @param {Lobby} lobby */
function tally({ tally }) {
  const most = Math.max(...tally.map(({ wins }) => wins));
  const rows = [...tally]
    .sort((one, other) => other.wins - one.wins)
    .slice(0, 2 * ROOMY_LIST)
    .map((winner) =>
      h(
        "li",
        {},
        avatar({ ...winner, person: null, present: true }),
        h("b.grow", {}, winner.name),
        most > 0 && winner.wins === most && icon("crown"),
        h("b.figure", {}, winner.wins),
      ),
    );
  return list("wins", t("page.screen.wins"), rows);
}

/**
 * @param {string} key
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function list(key, title, rows) {
  const props = { key, classes: { many: rows.length >= ROOMY_LIST } };
  return h("section.paper.standings", props, h("h2", {}, title), h("ul", {}, rows));
}

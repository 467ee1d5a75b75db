// The shared screen between matches: the way in, who is here, and the evening's wins.

import { h } from "../dom.js";
import { invitation } from "../invitation.js";
import { rich, t } from "../words.js";
import { named, roll, sharedBar, wins } from "./shared-parts.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { Lobby, State } from "../types.js"
 */

/**
 * @param {RoomPage} page
 * @param {State} state
 */
export function sharedLobby(page, { lobby }) {
  const status = lobby.locked ? t("page.returning.locked") : t("page.screen.waiting");
  return h(
    "main.shared.between",
    { key: "lobby" },
    sharedBar(page, rich(lobby.title), [t("page.screen.next_game"), " · ", ...rich(lobby.for)]),
    h("div.way-in", {}, invitation(page), h("p", {}, status)),
    h("div.gathered", {}, people(lobby), wins(lobby)),
  );
}

/** @param {Lobby} lobby */
function people({ players, watching }) {
  const rows = [
    ...players.map((player) => h("li", {}, named(player))),
    ...watching.map((player) => h("li", {}, named(player, t("page.screen.watching")))),
  ];
  return roll("people", h("h2", {}, t("page.screen.tonight")), rows);
}

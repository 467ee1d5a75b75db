// The lobby: the invitation, the seats, the house rules and the table's settings.

import { h, icon } from "../dom.js";
import { invitation } from "../invitation.js";
import { optionList } from "../options.js";
import { tally } from "../people/rows.js";
import { peopleIn } from "../players.js";
import { openRules } from "../rules-sheet.js";
import { rich, t } from "../words.js";
import { chooseGame, cover } from "./games.js";
import { seats } from "./seats.js";
import { deviceRows, tableSettings } from "./settings.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { Lobby, State } from "../types.js"
 */

/**
 * @param {RoomPage} page
 * @param {State} state
 */
export function lobbyScreen(page, state) {
  const { lobby } = state;
  const people = peopleIn(state).length;
  const alone = lobby.most === 1 && people === 1 && lobby.players.length === 1;
  const owner = t("page.room_of", { name: lobby.opened_by ?? "" });
  const problem = page.notice ?? (page.connection.troubled ? [t("page.reconnecting")] : null);
  const readRules = () => openRules(page, lobby.game, lobby.title, lobby.options);
  return h(
    "main.screen.cloth.lobby",
    { key: "lobby", classes: { narrow: alone } },
    h(
      "header.bar",
      {},
      h("a", { href: "/", "aria-label": t("page.home") }, icon("back")),
      h(
        "div.grow",
        {},
        h("h1", {}, rich(lobby.title)),
        h("small", {}, owner, " · ", rich(lobby.for)),
      ),
      h("button.text", { onclick: () => chooseGame(page, people) }, t("page.change_game")),
    ),
    alone ? cover(lobby.game) : invitation(page),
    h(
      "section.sheet",
      {},
      !alone && seats(page, lobby),
      h(
        "div.house-rules",
        {},
        h(
          "div.heading",
          {},
          h("h2", {}, t("page.house_rules")),
          h("button.link", { onclick: readRules }, t("page.how_to_play"), icon("forward")),
        ),
        optionList(lobby.options, (options) => page.send("PATCH", "/setup", { options })),
      ),
      !alone && tally(lobby),
      h(
        "div.settings",
        {},
        h("div.heading", {}, h("h2", {}, t("page.settings.title"))),
        tableSettings(page, lobby.most === 1),
      ),
      h("ul.list.menu.panel", {}, deviceRows(page, alone)),
      h(
        "footer.deal",
        {},
        problem && !page.sheet && h("p.problem", { role: "alert" }, rich(problem)),
        dealButton(page, lobby),
      ),
    ),
  );
}

/**
 * @param {RoomPage} page
 * @param {Lobby} lobby
 */
function dealButton(page, lobby) {
  const n = lobby.players.length;
  const label = n === 1 ? t("page.deal") : t("page.deal_for", { n });
  const props = { key: "deal", onclick: () => page.send("POST", "/deal") };
  return h("button.btn.primary", props, n < lobby.fewest ? t("page.fill_and_deal") : label);
}

// The home page: the rooms to go into, and the games that suit those who are here.

import { showSheet } from "./dialog.js";
import { find, h, icon, patch } from "./dom.js";
import { GAMES, shelves } from "./home/catalogue.js";
import { searchableGames, shelfOf } from "./home/chooser.js";
import { dailyDeals } from "./home/daily.js";
import { becomeTheHost, keyInTheLink } from "./home/host-key.js";
import { party, partyQuestions } from "./home/party.js";
import { followRooms, openRooms, unfinishedGames } from "./home/rooms.js";
import { start } from "./home/starting.js";
import { drawCards, t } from "./words.js";

/** @import { Game } from "./home/catalogue.js" */

const allGames = t("page.chooser.all", { n: GAMES.length });

/** @param {Game} game */
const pick = (game) => start(game, party.people);

function drawRooms() {
  const open = openRooms();
  patch(find("#ways-in"), [...open, ...unfinishedGames(drawRooms)]);
  find("#have-code").classList.toggle("primary", open.length === 0);
}

function drawGames() {
  const browse = h("button.link", { onclick: browseAll }, icon("search"), allGames);
  const [first, ...others] = shelves(party.people, party.minutes).map((shelf, at) =>
    shelfOf(shelf, party.people, pick, at === 0 && browse),
  );
  patch(find("#choosing"), [
    partyQuestions(drawGames),
    h("p.note", {}, party.people === 1 && t("page.home_page.alone_note")),
    first,
    ...(party.people === 1 ? [dailyDeals()] : []),
    ...others,
  ]);
}

function browseAll() {
  const body = searchableGames(party.people, pick, show);
  function show() {
    showSheet({ name: "games", title: allGames, body: body(), close: () => showSheet(null) });
  }
  show();
}

drawCards(document);
drawRooms();
drawGames();
followRooms(drawRooms);

find("#have-code").addEventListener("click", () => {
  find("#entries").hidden = true;
  find("#code-form").hidden = false;
  find("#code").focus();
});

// The browser that the terminal opens has a key of its own. A spent one leaves a guest's page.
const key = keyInTheLink();
if (key) becomeTheHost(key).catch(() => history.replaceState(null, "", location.pathname));

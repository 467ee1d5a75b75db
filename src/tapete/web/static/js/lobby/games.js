// Changing the room's game.

import { gameWith } from "../home/catalogue.js";
import { coverOf, searchableGames } from "../home/chooser.js";
import { t } from "../words.js";

/**
 * @import { Game } from "../home/catalogue.js"
 * @import { RoomPage } from "../room-page.js"
 */

/** @param {string} id */
export function cover(id) {
  const game = gameWith(id);
  return game ? coverOf(game) : null;
}

/**
 * @param {RoomPage} page
 * @param {number} people How many are in the room.
 */
export function chooseGame(page, people) {
  /** @param {Game} game */
  function pick(game) {
    page.close();
    page.send("PATCH", "/setup", { game: game.id });
  }
  const body = searchableGames(people, pick, page.draw);
  const title = t("page.what_shall_we_play");
  page.open(() => ({ name: "games", title, body: body(), close: page.close }));
}

// Changing the room's game.

import { find } from "../dom.js";
import { drawCards, t } from "../words.js";

/** @import { RoomPage } from "../room-page.js" */

function gameTiles() {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#games"));
  const tiles = document.importNode(content, true).children[0];
  drawCards(tiles);
  return tiles;
}

/** @param {string} game */
export function cover(game) {
  return gameTiles().querySelector(`[data-game="${game}"] .cover`);
}

/**
 * @param {RoomPage} page
 * @param {number} _people
 */
export function chooseGame(page, _people) {
  page.open(() => {
    const body = gameTiles();
    for (const tile of body.querySelectorAll("button")) {
      tile.onclick = () => {
        page.close();
        page.send("PATCH", "/setup", { game: tile.dataset.game });
      };
    }
    return { name: "games", title: t("page.what_shall_we_play"), body, close: page.close };
  });
}

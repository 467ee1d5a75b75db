// The lobby: the invitation, the seats and the house rules.

import { find, h, icon } from "../dom.js";
import { invitation } from "../invitation.js";
import { openRules } from "../rules-sheet.js";
import { drawCards, rich, t } from "../words.js";
import { houseRules } from "./house-rules.js";
import { otherLanguage } from "./language.js";
import { botsOf, seats } from "./seats.js";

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
  const alone = lobby.most === 1 && lobby.players.length === 1;
  const owner = t("page.room_of", { name: lobby.players[0].name });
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
      h("button.text", { onclick: () => chooseGame(page) }, t("page.change_game")),
    ),
    alone ? cover(lobby.game) : invitation(page),
    h(
      "section.sheet",
      {},
      !alone && seats(page, state),
      h(
        "div.house-rules",
        {},
        h(
          "div.heading",
          {},
          h("h2", {}, t("page.house_rules")),
          h("button.link", { onclick: readRules }, t("page.how_to_play"), icon("forward")),
        ),
        houseRules(page, lobby.options),
        otherLanguage(),
      ),
      h(
        "footer.deal",
        {},
        problem && h("p.problem", { role: "alert" }, rich(problem)),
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
  let label = n === 1 ? t("page.deal") : t("page.deal_for", { n });
  if (n < lobby.fewest) label = t("page.fill_and_deal");
  if (n > lobby.most) label = t("page.too_many", { n: lobby.most });
  const props = { key: "deal", disabled: n > lobby.most, onclick: () => deal(page, lobby) };
  return h("button.btn.primary", props, label);
}

/**
 * Start the match that the lobby describes. Too few players are made up with bots.
 * @param {RoomPage} page
 * @param {Lobby} lobby
 */
export async function deal(page, lobby) {
  const missing = lobby.players.length < lobby.fewest ? lobby.usual - lobby.players.length : 0;
  await page.send("POST", "/match", {
    game: lobby.game,
    options: Object.fromEntries(lobby.options.map(({ name, value }) => [name, value])),
    bots: [...botsOf(lobby), ...Array(missing).fill("normal")],
  });
}

function gameTiles() {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#games"));
  const tiles = document.importNode(content, true).children[0];
  drawCards(tiles);
  return tiles;
}

/** @param {string} game */
function cover(game) {
  return gameTiles().querySelector(`[data-game="${game}"] .cover`);
}

/** @param {RoomPage} page */
export function chooseGame(page) {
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

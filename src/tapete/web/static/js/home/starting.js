// What a tap on a game leads to: a room for several, or a deal for one.

import { reasonFor, request } from "../api.js";
import { showSheet } from "../dialog.js";
import { find, h, icon } from "../dom.js";
import { nameForm, rememberedName } from "../name-form.js";
import { withPassword } from "../password.js";
import { rich, t } from "../words.js";
import { minutesFor } from "./catalogue.js";
import { duration } from "./chooser.js";
import { openRooms } from "./rooms.js";

/** @import { Game } from "./catalogue.js" */

let dealing = false; // A second tap must not open a second room.
addEventListener("pageshow", () => {
  dealing = false;
});

/**
 * @param {Game} game
 * @param {number} people
 */
export function start(game, people) {
  if (people === 1) return dealAlone(game, rememberedName());
  offerARoom(game, people);
  if (!rememberedName() && !openRooms().length) find("#name").focus();
}

/** @param {Game} game */
export function startDaily(game) {
  dealAlone(game, rememberedName(), true);
}

/**
 * @param {Game} game
 * @param {string} name
 */
async function dealAlone(game, name, daily = false) {
  if (dealing) return;
  dealing = true;
  try {
    const player = name.trim() || t("page.home_page.default_name");
    await enter({ name: player, game: game.id, deal: !daily }, daily);
  } catch (error) {
    dealing = false;
    offerARoom(game, 1);
    find("#dialog .problem").replaceChildren(...rich(reasonFor(error)));
  }
}

/** @param {{name: string, game: string, deal?: boolean}} room */
async function enter(room, daily = false) {
  const { code } = await withPassword(() => request("POST", "", room));
  if (daily) await request("POST", `/${code}/daily`);
  showSheet(null);
  location.assign(`/r/${code}`);
}

/**
 * @param {Game} game
 * @param {number} people
 */
function offerARoom(game, people) {
  const minutes = minutesFor(game, people);
  const about = t("page.home_page.about", { players: game.players, time: duration(minutes) });
  const [alreadyOpen] = game.most > 1 ? openRooms() : [];
  const typedName = () => /** @type {HTMLInputElement} */ (find("#name")).value;
  showSheet({
    name: "open-room",
    title: game.title,
    subtitle: minutes ? about : game.players,
    body: [
      alreadyOpen,
      alreadyOpen && h("p", {}, t("page.home_page.or_open_your_own")),
      nameForm(t("page.open_room"), (name) => enter({ name, game: game.id })),
      h(
        "button.btn",
        { onclick: () => dealAlone(game, typedName()) },
        game.fewest === 1 ? t("page.home_page.play_solitaire") : t("page.home_page.play_alone"),
      ),
      h("a.link", { href: `/rules/${game.id}` }, t("page.how_to_play"), icon("forward")),
    ],
    close: () => showSheet(null),
  });
}

// The way in, for someone who has the link and no seat yet.

import { request } from "../api.js";
import { h, picture } from "../dom.js";
import { nameForm } from "../name-form.js";
import { avatar } from "../players.js";
import { listed, rich, t } from "../words.js";
import { otherLanguage } from "./language.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { State } from "../types.js"
 */

/**
 * @param {RoomPage} page
 * @param {State} state
 */
export function joinScreen(page, state) {
  const people = state.lobby.players.filter((player) => !player.level);
  const form = nameForm(t("page.join"), async (name) => {
    await request("POST", `/${page.code}/players`, { name });
    page.connection.recover();
  });
  const names = listed(people.map((person) => person.name));
  return h(
    "main.screen.cloth.narrow",
    { key: "join" },
    h(
      "header.hero",
      {},
      h("a.brand", { href: "/" }, picture("brand"), "Tapete"),
      h("h1", {}, rich(state.table?.title ?? state.lobby.title)),
      h("p", {}, people.length ? t("page.room_of", { name: people[0].name }) : page.code),
    ),
    h(
      "section.sheet",
      {},
      form,
      state.view && !state.view.over && h("p", {}, t("page.will_watch")),
      people.length > 0 &&
        h("div.company", {}, people.slice(0, 6).map(avatar), h("p", {}, t("page.here", { names }))),
      otherLanguage(),
    ),
  );
}

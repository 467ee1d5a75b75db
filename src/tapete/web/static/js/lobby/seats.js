// Who will play: the people who have come in, and the bots.

import { h, icon } from "../dom.js";
import { select } from "../options.js";
import { personRow, watchers } from "../people/rows.js";
import { avatar } from "../players.js";
import { listed, t } from "../words.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { Lobby, Player } from "../types.js"
 */

const LEVELS = ["random", "easy", "normal", "hard"];

/**
 * @param {RoomPage} page
 * @param {Lobby} lobby
 */
export function seats(page, lobby) {
  const { players, most } = lobby;
  const free = h(
    "li",
    { key: "free" },
    h("span.avatar.free", {}, icon("person")),
    h("span.grow", {}, t("page.free_seat")),
    h(
      "button.link",
      { onclick: () => page.send("POST", "/bots") },
      icon("plus"),
      t("page.add_bot"),
    ),
  );
  const count = t("page.seats_taken", { n: players.length, most });
  return h(
    "div.seats",
    {},
    h("div.heading", {}, h("h2", {}, t("page.seats")), h("small", {}, count)),
    h(
      "ul.list.panel",
      {},
      players.map((player) => (player.level ? botRow(page, player) : personRow(page, player))),
      players.length < most && free,
    ),
    lobby.in_pairs && partners(page, lobby),
    watchers(
      page,
      lobby.watching.map((person) => personRow(page, person, whyWatching(lobby, person))),
    ),
  );
}

/**
 * @param {Lobby} lobby
 * @param {Player} person
 */
function whyWatching({ races, players, most }, { shares_with }) {
  if (races && shares_with !== null) return t("page.people.needs_phone");
  const full = players.length === most && !players.some(({ level }) => level);
  return full ? t("page.people.no_seat_left") : undefined;
}

/**
 * Partners sit across from each other. Seats that are still free will go to bots.
 * @param {RoomPage} page
 * @param {Lobby} lobby
 */
function partners(page, { players, fewest, usual }) {
  const half = (players.length < fewest ? usual : players.length) / 2;
  const at = Math.max(
    0,
    players.findIndex(({ person }) => person === page.now.you),
  );
  const one = players[at];
  if (!one) return null;
  const others = players.filter((player) => player !== one);
  const names = others.map(({ name }) => name);
  if (players.length < 2 * half) names.push(t("page.people.a_bot"));
  const chosen = others.indexOf(players[(at + half) % (2 * half)]);
  const label = t("page.people.partner_of", { name: one.name });
  /** @param {number} index */
  const choose = (index) =>
    page.send("POST", "/partners", { one: one.tint, other: others[index]?.tint ?? null });
  /** @param {number} first */
  const pair = (first) => listed([players[first].name, players[first + half].name]);
  const sides = players.length === 4 && t("page.people.against", { one: pair(0), other: pair(1) });
  return h(
    "ul.list.panel",
    { key: "partners", "aria-label": t("page.people.partners") },
    h(
      "li",
      {},
      h("span.grow", {}, label, sides && h("small", {}, sides)),
      select(label, names, chosen < 0 ? others.length : chosen, choose),
    ),
  );
}

/**
 * @param {RoomPage} page
 * @param {Player} bot
 */
function botRow(page, bot) {
  const { name, tint } = bot;
  const level = LEVELS.indexOf(bot.level ?? "");
  const bars = [1, 2, 3].map((bar) => h("i", { classes: { on: bar <= level } }));
  const remove = () => page.send("DELETE", `/bots/${tint}`);
  return h(
    "li",
    { key: `bot-${tint}` },
    avatar(bot),
    h("span.grow", {}, h("b", {}, name), h("small", {}, t("page.bot"))),
    select(
      t("page.level_of", { name }),
      LEVELS.map((each) => t(`page.level.${each}`)),
      level,
      (chosen) => page.send("PATCH", `/bots/${tint}`, { level: LEVELS[chosen] }),
      h("span.level", {}, bars),
    ),
    h(
      "button.remove",
      { "aria-label": t("page.remove", { name }), onclick: remove },
      icon("cross"),
    ),
  );
}

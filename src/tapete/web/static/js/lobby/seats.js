// Who will play: the people who have come in, and the bots.

import { h, icon } from "../dom.js";
import { avatar } from "../players.js";
import { t } from "../words.js";
import { select } from "./house-rules.js";

/**
 * @import { RoomPage } from "../room-page.js"
 * @import { Lobby, Player, State } from "../types.js"
 */

const LEVELS = ["random", "easy", "normal"];

/** @param {Lobby} lobby */
export function botsOf(lobby) {
  return lobby.players.flatMap((player) => player.level ?? []);
}

/**
 * @param {RoomPage} page
 * @param {State} state
 */
export function seats(page, state) {
  const { lobby } = state;
  const bots = botsOf(lobby);
  /** @param {string[]} levels */
  const setBots = (levels) => page.send("PATCH", "/setup", { bots: levels });
  const people = lobby.players.filter((player) => !player.level);
  const botRows = lobby.players
    .slice(people.length)
    .map((bot, index) =>
      botRow(bot, (level) => setBots(bots.flatMap((old, at) => (at === index ? level : old)))),
    );
  const free = h(
    "li",
    { key: "free" },
    h("span.avatar.free", {}, icon("person")),
    h("span.grow", {}, t("page.free_seat")),
    h(
      "button.link",
      { onclick: () => setBots([...bots, "normal"]) },
      icon("plus"),
      t("page.add_bot"),
    ),
  );
  const count = t("page.seats_taken", { n: lobby.players.length, most: lobby.most });
  return h(
    "div.seats",
    {},
    h("div.heading", {}, h("h2", {}, t("page.seats")), h("small", {}, count)),
    h(
      "ul.list.panel",
      {},
      people.map((person) => personRow(page, person, person.person === state.you)),
      botRows,
      lobby.players.length < lobby.most && free,
    ),
  );
}

/**
 * @param {RoomPage} page
 * @param {Player} person
 * @param {boolean} you
 */
function personRow(page, person, you) {
  const remove = () =>
    page.open(() => ({
      name: "remove",
      title: t("page.remove", { name: person.name }),
      body: h("p", {}, t("page.remove_question")),
      buttons: h(
        "button.btn.primary",
        { onclick: () => page.send("DELETE", `/players/${person.person}`).then(page.close) },
        t("page.yes_remove"),
      ),
      close: page.close,
    }));
  return h(
    "li",
    { key: `person-${person.person}` },
    avatar(person),
    h("span.grow", {}, h("b", {}, person.name), you && h("small", {}, t("page.you"))),
    person.present
      ? h("span.ready", {}, icon("check"), t("page.at_the_table"))
      : h("small", {}, t("page.away")),
    !you && removeButton(person, remove),
  );
}

/**
 * @param {Player} bot
 * @param {(levels: string[]) => void} replace With one level, or with none to remove it.
 */
function botRow(bot, replace) {
  const level = LEVELS.indexOf(bot.level ?? "");
  const bars = [1, 2, 3].map((bar) => h("i", { classes: { on: bar <= level } }));
  return h(
    "li",
    { key: `bot-${bot.name}` },
    avatar(bot),
    h("span.grow", {}, h("b", {}, bot.name), h("small", {}, t("page.bot"))),
    select(
      t("page.level_of", { name: bot.name }),
      LEVELS.map((each) => t(`page.level.${each}`)),
      level,
      (chosen) => replace([LEVELS[chosen]]),
      h("span.level", {}, bars),
    ),
    removeButton(bot, () => replace([])),
  );
}

/**
 * @param {Player} player
 * @param {() => void} onclick
 */
function removeButton(player, onclick) {
  const label = t("page.remove", { name: player.name });
  return h("button.remove", { "aria-label": label, onclick }, icon("cross"));
}

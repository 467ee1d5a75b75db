// The table's menu, and the sheets that only it leads to.

import { h, icon } from "../dom.js";
import { invitation } from "../invitation.js";
import { deviceRows, tableSettings } from "../lobby/settings.js";
import { menuRow } from "../menu-row.js";
import { openPerson } from "../people/person.js";
import { personRow, tally, watchers } from "../people/rows.js";
import { avatar, peopleIn } from "../players.js";
import { rich, t } from "../words.js";
import { openRecall } from "./recall.js";

/** @import { Seat } from "./seat.js" */

/** @param {Seat} seat */
export function openMenu(seat) {
  const { page } = seat;
  page.open(() => {
    const { state, scene, sharedPhone } = seat;
    const { recall } = scene;
    const alone = state.table.players.length === 1;
    const matchRows = [
      seat.solitaire?.menuRows(),
      sharedPhone.seats.length > 0 &&
        menuRow("phone", t("page.seat.pass_the_phone"), () => sharedPhone.pass()),
      peopleIn(state).length > 1 || !alone
        ? menuRow("person", t("page.people.title"), () => openPlayers(seat))
        : null,
      menuRow("list", t("page.log.title"), () => seat.log.open()),
      recall && menuRow("eye", rich(recall.title), () => openRecall(seat, recall)),
      menuRow("clock", t("page.settings.title"), () => openSettings(seat)),
      menuRow("pencil", t("page.people.your_seat"), () => openPerson(page, state.you)),
    ];
    return {
      name: "menu",
      title: t("page.room", { code: page.code }),
      body: [
        !alone && invitation(page),
        h("ul.list.menu.panel", {}, matchRows.flat(2), deviceRows(page, alone)),
        alone && invitation(page),
      ],
      buttons: [h("a.btn", { href: "/" }, t("page.home")), endButton(seat)],
      close: page.close,
    };
  });
}

/** @param {Seat} seat */
function endButton(seat) {
  const { page, state } = seat;
  const clear = () => {
    seat.endRead = true;
    page.send("DELETE", "/match");
  };
  if (state.view.over) return h("button.btn", { onclick: clear }, t("page.back_to_room"));
  const alone = state.table.players.length === 1;
  const end = alone ? clear : () => page.finish("POST", "/ending");
  const warning = t(seat.scene.keeps_score ? "page.end_match_warning" : "page.end_match_no_winner");
  const confirm = () =>
    page.open(() => ({
      name: "end-match",
      title: t("page.end_match_question"),
      body: [!alone && h("p", {}, warning), page.problem()],
      buttons: [
        h("button.btn", { onclick: end }, t("page.yes_end")),
        h("button.btn.primary", { onclick: page.close }, t("page.keep_playing")),
      ],
      close: page.close,
    }));
  return h("button.btn", { onclick: confirm }, t("page.end_match"));
}

/** @param {Seat} seat */
function openSettings({ page, state }) {
  page.open(() => ({
    name: "settings",
    title: t("page.settings.title"),
    subtitle: t("page.settings.for_everyone"),
    body: [tableSettings(page, state.table.players.length === 1), page.problem()],
    close: page.close,
  }));
}

/** @param {Seat} seat */
export function openPlayers(seat) {
  const { page } = seat;
  page.open(() => {
    const { state } = seat;
    const { players } = state.table;
    const seated = players.map((player, at) => {
      if (player.person === null) return botRow(seat, at);
      return personRow(page, player, player.level ? t("page.people.bot_covers") : undefined);
    });
    const others = peopleIn(state).filter(
      ({ person }) => !players.some((each) => each.person === person),
    );
    return {
      name: "players",
      title: t("page.people.title"),
      body: [
        page.problem(),
        h("ul.list.panel", {}, seated),
        ...watchers(
          page,
          others.map((person) => personRow(page, person)),
        ),
        tally(state.lobby),
      ],
      close: page.close,
    };
  });
}

/**
 * @param {Seat} seat
 * @param {number} at
 */
function botRow({ page, state }, at) {
  const bot = state.table.players[at];
  const open = bot.free && state.seat === null && !state.view.over;
  const level = bot.level ? `${t("page.bot")} · ${t(`page.level.${bot.level}`)}` : t("page.away");
  return h(
    "li",
    { key: `seat-${at}` },
    avatar(bot),
    h("span.grow", {}, h("b", {}, bot.name), h("small", {}, level)),
    open &&
      h(
        "button.link",
        { onclick: () => page.finish("PUT", `/seats/${at}/person`) },
        t("page.seat.take_over", { name: bot.name }),
        icon("forward"),
      ),
  );
}

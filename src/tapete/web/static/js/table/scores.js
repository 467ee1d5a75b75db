// Scores: the running board, each round item by item, and the end of the match.

import { h, icon } from "../dom.js";
import { chooseGame, deal } from "../lobby/screen.js";
import { avatar, nameOf } from "../players.js";
import { cardPicture, number, rich, signed, t } from "../words.js";

/**
 * @import { Sheet } from "../dialog.js"
 * @import { Seat } from "./seat.js"
 */

/** @param {Seat} seat */
export function scoreboard({ state, scores }) {
  const seats = state.table.players.map((_, seat) => seat);
  /** @type {(label: import("../dom.js").Child, points: (seat: number) => number) => HTMLElement} */
  const row = (label, points) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      seats.map((seat) => h("td", {}, number(points(seat)))),
    );
  const rounds = scores.totals.map((totals, at) =>
    row(at + 1, (seat) => totals[seat] - (scores.totals[at - 1]?.[seat] ?? 0)),
  );
  const names = seats.map((seat) => h("th", { scope: "col" }, nameOf(state, seat)));
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, rich(scores.heading)), names)),
    h("tbody", {}, rounds),
    h(
      "tfoot",
      {},
      row(t("page.total"), (seat) => scores.totals.at(-1)?.[seat] ?? 0),
    ),
  );
  return h("div.scoreboard", { tabindex: 0 }, table);
}

/** @param {Seat} seat */
export function openScores(seat) {
  seat.page.open(() => ({
    name: "scoreboard",
    title: t("page.scoreboard"),
    subtitle: rich(seat.scene.goal),
    body: [
      scoreboard(seat),
      ...(seat.scores.totals.length
        ? [h("h3", {}, rich(seat.scores.last_round)), itemised(seat)]
        : []),
    ],
    close: seat.page.close,
  }));
}

/** @param {Seat} seat */
function itemised({ state, scores, scene }) {
  const rows = state.table.players.map((player, seat) => {
    const items = scores.items[seat];
    const points = items.reduce((sum, item) => sum + item.points, 0);
    const total = scores.totals.at(-1)?.[seat] ?? 0;
    const won = state.view.winners.includes(seat);
    const lines = items.map(({ label, points }) =>
      h(
        "small.item",
        {},
        h("span", {}, rich(label)),
        items.length > 1 && h("span", {}, signed(points)),
      ),
    );
    return h(
      "li",
      { classes: { won } },
      avatar(player),
      h(
        "div.grow",
        {},
        h("b", {}, nameOf(state, seat), won && icon("crown")),
        scene.recap[seat] && h("div.recap", {}, scene.recap[seat].map(cardPicture)),
        lines.length ? lines : h("small", {}, t("page.no_points")),
      ),
      scene.keeps_score && h("span.points", {}, signed(points)),
      h("span.total", {}, h("b", {}, number(total)), h("small", {}, t("page.total"))),
    );
  });
  return h("ul.list.panel.itemised", {}, rows);
}

/**
 * @param {Seat} seat
 * @returns {Sheet}
 */
export function roundSheet(seat) {
  const { page, state } = seat;
  const close = () => {
    seat.roundsRead = state.view.rounds;
    page.draw();
    page.connection.insist("/dismissals", { rounds: state.view.rounds }).catch(() => {});
  };
  return {
    name: "round",
    title: rich(seat.scores.last_round),
    subtitle: rich(seat.scene.goal),
    body: itemised(seat),
    buttons: h("button.btn.primary", { onclick: close }, t("page.carry_on")),
    close,
  };
}

/**
 * @param {Seat} seat
 * @returns {Sheet}
 */
export function endSheet(seat) {
  const { page, scene, scores, state } = seat;
  const changeGame = async () => {
    await page.send("DELETE", "/match");
    chooseGame(page);
  };
  const severalRounds = scores.totals.length > 1;
  return {
    name: "end",
    title: rich(scene.result ?? scores.winners ?? [t("page.match_over")]),
    subtitle: rich(scene.goal),
    body: [
      severalRounds && h("h3", {}, rich(scores.last_round)),
      itemised(seat),
      severalRounds && scoreboard(seat),
      page.notice && h("p.problem", { role: "alert" }, rich(page.notice)),
    ],
    buttons: [
      h("button.btn", { onclick: changeGame }, t("page.change_game")),
      h("button.btn.primary", { onclick: () => deal(page, state.lobby) }, t("page.rematch")),
    ],
    close: () => {
      seat.endRead = true;
      page.draw();
    },
  };
}

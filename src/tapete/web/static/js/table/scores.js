// Scores: the running board, each round item by item, and the end of the match.

import { h, icon } from "../dom.js";
import { swallowSecondTap } from "../double-taps.js";
import { chooseGame } from "../lobby/games.js";
import { menuRow } from "../menu-row.js";
import { tally } from "../people/rows.js";
import { avatar, nameOf, peopleIn } from "../players.js";
import { cardPicture, listed, number, rich, signed, t } from "../words.js";

/**
 * @import { Sheet } from "../dialog.js"
 * @import { State } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

const MOST_NARROW_COLUMNS = 6;

/** @param {unknown[]} sides */
const isWide = (sides) => sides.length > MOST_NARROW_COLUMNS;

/**
 * Those who score together. Partners score the same, so the first of each side stands for it.
 * @param {Seat} seat
 */
function sidesOf({ scene, state }) {
  const sides = scene.sides.length ? scene.sides : state.table.players.map((_, seat) => [seat]);
  return sides.map((seats) => {
    const youFirst = [...seats].sort((a, b) => Number(b === state.seat) - Number(a === state.seat));
    return { seats, first: seats[0], name: listed(youFirst.map((seat) => nameOf(state, seat))) };
  });
}

/** @param {Seat} seat */
export function scoreboard(seat) {
  const { scores } = seat;
  const sides = sidesOf(seat);
  /** @type {(label: string | number, points: number[]) => HTMLElement} */
  const row = (label, points) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      sides.map(({ first }) => h("td", {}, number(points[first]))),
    );
  const rounds = scores.rounds.map((points, at) => row(at + 1, points));
  const names = sides.map(({ name }) => h("th", { scope: "col" }, name));
  const table = h(
    "table",
    { classes: { crowded: sides.length > 5 } },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, rich(scores.heading)), names)),
    h("tbody", {}, rounds),
    h("tfoot", {}, row(t("page.total"), scores.totals)),
  );
  if (!isWide(sides)) return h("div.scoreboard", { tabindex: 0 }, table);
  // A box that scrolls would be squeezed to nothing in a full sheet, but for one around it.
  return h("div", {}, h("div.scoreboard.wide", { tabindex: 0 }, table));
}

/**
 * The board beside the table. With too many columns for its width, each side gets a row instead.
 * @param {Seat} seat
 * @param {() => void} seeAll Opens the whole board.
 */
export function narrowScoreboard(seat, seeAll) {
  const { heading, rounds, totals } = seat.scores;
  const sides = sidesOf(seat);
  if (!isWide(sides)) return scoreboard(seat);
  const latest = rounds[rounds.length - 1];
  const headings = [latest && [...rich(heading), ` ${rounds.length}`], t("page.total")];
  const rows = sides.map(({ name, first }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      latest && h("td", {}, number(latest[first])),
      h("td", {}, h("b", {}, number(totals[first]))),
    ),
  );
  const columns = headings.map((each) => each && h("th", { scope: "col" }, each));
  const all = h("button.link", { onclick: seeAll }, t("page.log.see_all"));
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("td", {}, all), columns)),
    h("tbody", {}, rows),
  );
  return h("div.scoreboard.by-rows", { tabindex: 0 }, table);
}

/** @param {Seat} seat */
export function openScores(seat) {
  seat.page.open(() => ({
    name: "scoreboard",
    title: t("page.scoreboard"),
    subtitle: rich(seat.scene.goal),
    body: [
      scoreboard(seat),
      ...(seat.scores.rounds.length
        ? [h("h3", {}, rich(seat.scores.last_round)), itemised(seat)]
        : []),
    ],
    close: seat.page.close,
  }));
}

/** @param {Seat} table */
export function itemised(table) {
  const { state, scores, scene } = table;
  const rows = sidesOf(table).map(({ seats, first: seat, name }) => {
    const items = scores.items[seat];
    const points = items.reduce((sum, item) => sum + item.points, 0);
    const total = scores.totals[seat];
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
      h(
        "span.partners",
        {},
        seats.map((each) => avatar(state.table.players[each])),
      ),
      h(
        "div.grow",
        {},
        h("b", {}, name, won && icon("crown")),
        scene.recap[seat] && h("div.recap", {}, scene.recap[seat].map(cardPicture)),
        lines.length ? lines : scene.keeps_score && h("small", {}, t("page.no_points")),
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
    seat.retired = seat.out;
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
    seat.endRead = true;
    if (await page.send("DELETE", "/match")) chooseGame(page, peopleIn(state).length);
  };
  const { called_off, players } = state.table;
  const severalRounds = scores.rounds.length > 1;
  const replay = menuRow("play", t("page.replay.open"), `/r/${page.code}/replay`);
  return {
    name: "end",
    title: rich(scene.result ?? scores.winners ?? [t("page.match_over")]),
    subtitle: called_off ? t("page.called_off") : rich(scene.goal),
    body: [
      page.problem(),
      severalRounds && h("h3", {}, rich(scores.last_round)),
      itemised(seat),
      severalRounds && scoreboard(seat),
      players.length > 1 && tally(state.lobby),
      h("ul.list.menu.panel", { key: "replay" }, replay),
    ],
    buttons: [h("button.btn", { onclick: changeGame }, t("page.change_game")), rematchButton(seat)],
    close: () => {
      seat.endRead = true;
      page.draw();
    },
  };
}

/** @param {Seat} seat */
export function rematchButton(seat) {
  const onclick = () => {
    swallowSecondTap();
    seat.endRead = true;
    seat.page.send("POST", "/deal");
  };
  return h("button.btn.primary", { key: "rematch", onclick }, t("page.rematch"));
}

/**
 * The end of a match stays until it is dismissed, though somebody else has moved the table on.
 * @param {Seat} seat The one that is being left.
 * @param {State} next
 */
export function lastScores(seat, next) {
  const { page, state } = seat;
  const movedOn = next.table?.began_at !== state.table.began_at;
  if (!state.view.over || seat.endRead || !movedOn || seat.solitaire) return null;
  seat.scores = state.table.scores;
  seat.frame = state.table.frames[state.table.frames.length - 1];
  /** @returns {Sheet} */
  return () => ({
    ...endSheet(seat),
    name: "last-scores",
    subtitle: t("page.already_moved_on"),
    body: [itemised(seat), seat.scores.rounds.length > 1 && scoreboard(seat)],
    buttons: h("button.btn.primary", { onclick: page.close }, t("page.carry_on")),
    close: page.close,
  });
}

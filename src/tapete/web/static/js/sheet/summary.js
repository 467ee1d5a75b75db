// The standing in a few plain lines, to paste into a chat.

import { number, plain, t } from "../words.js";

/** @import { Column, SheetState } from "./types.js" */

/** @param {SheetState} state */
export function summaryOf(state) {
  const { title, rows, match_begins, columns, players, result, distance } = state;
  const last = rows
    .slice(match_begins)
    .filter((row) => row.kind === "round" && row.counts)
    .pop();
  /** @param {Column} column */
  const playing = (column) => players.some(({ id, seated }) => seated && id === column.players[0]);
  const sign = state.lowest_wins && !state.one_deal ? 1 : -1;
  /** @type {(a: Column, b: Column) => number} A winner need not have the best total. */
  const order = (a, b) => Number(b.leads) - Number(a.leads) || sign * (a.total - b.total);
  const ranked = columns.filter(playing).sort(order);
  /** @param {Column} column */
  const line = ({ name, total, note }) =>
    `${name}: ${number(total)}${note ? ` (${plain(note)})` : ""}`;
  const lines = [
    last ? `${plain(title)} · ${plain(last.title)}` : plain(title),
    result && plain(result),
    state.one_deal && t("page.taking.wins"),
    ...ranked.map(
      (column) => `${1 + ranked.findIndex((each) => !order(each, column))}. ${line(column)}`,
    ),
    ...columns.filter((column) => !playing(column)).map(line),
    distance && plain(distance.text),
  ];
  return lines.filter(Boolean).join("\n");
}

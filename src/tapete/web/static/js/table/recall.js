// Cards that have left the table, and can be looked at again.

import { h } from "../dom.js";
import { nameOf } from "../players.js";
import { cardPicture, rich, t } from "../words.js";

/**
 * @import { Recall } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

/**
 * @param {Seat} seat
 * @param {Recall} recall
 */
export function recalled({ state }, { spots }) {
  const places = spots.map(({ card, seat, mark }) =>
    h(
      "span.place",
      { classes: { won: mark === "lit" } },
      cardPicture(card),
      seat !== undefined && h("small", {}, nameOf(state, seat)),
      mark === "lit" && h("small", {}, t("page.took_it")),
    ),
  );
  return h("div.recalled", {}, places);
}

/**
 * @param {Seat} seat
 * @param {Recall} recall
 */
export function openRecall(seat, recall) {
  const { page } = seat;
  page.open(() => ({
    name: "recall",
    title: rich(recall.title),
    body: recalled(seat, recall),
    close: page.close,
  }));
}

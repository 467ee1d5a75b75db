// What can be opened over the table: its menu, and cards to look at again.

import { h, icon } from "../dom.js";
import { invitation } from "../invitation.js";
import { otherLanguage } from "../lobby/language.js";
import { nameOf } from "../players.js";
import { cardPicture, rich, t } from "../words.js";

/**
 * @import { Recall } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

/** @param {Seat} seat */
export function openMenu(seat) {
  const { page } = seat;
  const end = () => page.send("DELETE", "/match");
  const confirmEnd = () =>
    page.open(() => ({
      name: "end-match",
      title: t("page.end_match_question"),
      body: h("p", {}, t("page.end_match_warning")),
      buttons: [
        h("button.btn", { onclick: end }, t("page.yes_end")),
        h("button.btn.primary", { onclick: page.close }, t("page.keep_playing")),
      ],
      close: page.close,
    }));
  page.open(() => ({
    name: "menu",
    title: t("page.room", { code: page.code }),
    body: [invitation(page), recallLink(seat), otherLanguage()],
    buttons: [
      h("a.btn", { href: "/" }, t("page.home")),
      seat.state.view.over
        ? h("button.btn", { onclick: end }, t("page.back_to_room"))
        : h("button.btn", { onclick: confirmEnd }, t("page.end_match")),
    ],
    close: page.close,
  }));
}

/**
 * Not every table has room for the button that opens them.
 * @param {Seat} seat
 */
function recallLink(seat) {
  const { recall } = seat.scene;
  const onclick = () => recall && openRecall(seat, recall);
  return recall && h("button.link", { onclick }, rich(recall.title), icon("forward"));
}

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
      seat !== null && h("small", {}, nameOf(state, seat)),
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
  const title = () => rich(recall.title);
  page.open(() => ({
    name: "recall",
    title: title(),
    body: recalled(seat, recall),
    close: page.close,
  }));
}

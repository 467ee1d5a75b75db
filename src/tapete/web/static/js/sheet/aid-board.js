// The cloth of a live aid, with what the game lays on it.

import { h } from "../dom.js";
import { tintOf } from "../players.js";
import { badge, counter, meter, pegBoard } from "../table/widgets.js";
import { cardPicture, rich } from "../words.js";

/**
 * @import { Seats, Shown } from "./aid-types.js"
 * @import { SheetPage } from "./page.js"
 */

/**
 * @param {SheetPage} page
 * @param {number[]} seated
 * @param {Shown[]} pieces
 */
export function board(page, seated, pieces) {
  const drawn = pieces.map((piece) => drawPiece(page, seated, piece));
  const pictured = pieces[0]?.kind === "picture";
  return drawn.length > 0 && h("div.aid-board", { classes: { pictured } }, drawn);
}

/**
 * @param {SheetPage} page
 * @param {number[]} seated
 * @param {Shown} piece
 */
function drawPiece(page, seated, piece) {
  switch (piece.kind) {
    case "badge":
      return badge(piece);
    case "counter":
      return counter(piece);
    case "meter":
      return meter(piece);
    case "pegboard":
      return pegBoard(piece, (seat) => ({
        name: page.nameOf(seated[seat]),
        tint: tintOf({ tint: seated[seat] }),
      }));
    case "picture":
      return cardPicture(piece.card);
    case "referee":
      return h("a.aid-referee", { href: `/referee?game=${page.now.game}` }, rich(piece.label));
    case "seats":
      return seats(page, seated, piece);
  }
}

/**
 * @param {SheetPage} page
 * @param {number[]} seated
 * @param {Seats} piece
 */
function seats(page, seated, { panels, turn }) {
  const items = panels.map(({ seat, note, tag, out, token }) =>
    h(
      "li",
      { key: seat, "aria-current": seat === turn || null, classes: { gone: out } },
      token && h("span.token", {}, rich(token)),
      h("span.aid-name", {}, page.nameOf(seated[seat])),
      h("span.aid-figures", {}, h("b", {}, rich(note)), tag && h("small", {}, rich(tag))),
    ),
  );
  const across = items.length === 4 ? 2 : Math.min(3, items.length);
  return h("ul.aid-seats", { vars: { across } }, items);
}

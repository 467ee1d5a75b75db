// Draws each kind of piece that a scene can hold.

import { h, icon } from "../dom.js";
import { nameOf, tintOf } from "../players.js";
import { rich } from "../words.js";
import { clock } from "./clocks.js";
import { drawPile } from "./piles.js";
import { badge, counter, meter, pegBoard } from "./widgets.js";

/**
 * @import { Piece } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

/**
 * @param {Seat} seat
 * @param {Piece} piece
 */
export function drawPiece(seat, piece) {
  switch (piece.kind) {
    case "pile":
      return drawPile(seat, piece);
    case "badge":
      return badge(piece);
    case "clock":
      if (piece.countdown) return h("span.countdown", {}, clock(seat, piece.timer, true));
      return h("span.tag.badge", { key: "clock" }, icon("clock"), clock(seat, piece.timer));
    case "meter":
      return meter(piece, piece.clock && clock(seat, piece.clock.timer));
    case "counter":
      return counter(piece);
    case "speech":
      return h(
        "p.speech.paper",
        {},
        h("small", {}, rich(piece.note)),
        h("q", {}, rich(piece.quote)),
      );
    case "tally":
      return h(
        "ul.tally.paper",
        {},
        piece.lines.map(([what, figure]) =>
          h("li", {}, h("span", {}, rich(what)), h("b", {}, rich(figure))),
        ),
      );
    case "pegboard":
      return pegBoard(piece, (at) => ({
        name: nameOf(seat.state, at),
        tint: tintOf(seat.state.table.players[at]),
      }));
  }
}

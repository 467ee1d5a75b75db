// Draws each kind of piece that a scene can hold.

import { h, icon } from "../dom.js";
import { nameOf, tintOf } from "../players.js";
import { rich } from "../words.js";
import { clock } from "./clocks.js";
import { drawPile } from "./piles.js";

/**
 * @import { PegBoard, Piece } from "../types.js"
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
      return h("span.tag.badge", { classes: { light: piece.light } }, rich(piece.text));
    case "clock":
      if (piece.countdown) return h("span.countdown", {}, clock(seat, piece.timer, true));
      return h("span.tag.badge", { key: "clock" }, icon("clock"), clock(seat, piece.timer));
    case "meter":
      return h(
        "div.progress",
        {},
        h("b", {}, rich(piece.title)),
        h("small", {}, rich(piece.note), piece.clock && [" · ", clock(seat, piece.clock.timer)]),
        h("div.meter", { vars: { fill: `${piece.fraction * 100}%` } }),
      );
    case "counter":
      return h(
        "div.counter",
        { classes: { lit: piece.lit, large: piece.large } },
        piece.icon === "chip" ? h("i.poker-chip") : piece.icon && icon(piece.icon),
        h("span", {}, h("small", {}, rich(piece.label)), h("b", {}, rich(piece.value))),
      );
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
      return pegBoard(seat, piece);
  }
}

/**
 * Each player's pegs go out along one street of holes and, in a long game, back along another.
 * @param {Seat} seat
 * @param {PegBoard} board
 */
function pegBoard({ state }, { tracks, target }) {
  const holes = 60;
  const streets = Math.ceil((target - 1) / holes);
  const lanes = tracks.map(({ seat, front, back }) => {
    /** @type {(kind: string, points: number) => HTMLElement} */
    const peg = (kind, points) => {
      const street = Math.min(Math.floor(Math.max(points - 1, 0) / holes), streets - 1);
      const along = Math.min(points - street * holes, holes + 1);
      return h(`i.peg.${kind}`, { vars: { street, hole: street % 2 ? holes + 1 - along : along } });
    };
    return h(
      `div.lane.${tintOf(state.table.players[seat])}`,
      { key: seat },
      h("span.lane-name", {}, h("small", {}, nameOf(state, seat)), h("b", {}, front)),
      h("span.holes", { "aria-hidden": true }, peg("behind", back), peg("ahead", front)),
    );
  });
  return h("div.pegboard", { vars: { streets } }, lanes);
}

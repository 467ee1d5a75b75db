// The cloth: what the whole table shares.

import { h, icon } from "../dom.js";
import { avatar, nameOf } from "../players.js";
import { cardPicture, rich, t } from "../words.js";
import { clock } from "./clocks.js";
import { bearing, stepsFromYou } from "./compass.js";
import { drawPile } from "./piles.js";
import { openRecall } from "./sheets.js";

/**
 * @import { Line, Panel, Piece } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

/** @param {Seat} seat */
export function cloth(seat) {
  const { scene, state } = seat;
  const centre = h(
    "div.centre",
    {},
    scene.centre.map((line, at) => drawLine(seat, line, at)),
  );
  const props = { "aria-label": t("page.table"), "data-players": state.table.players.length };
  if (scene.arrangement === "solo") return h("section.mat.solo", props, centre);
  if (scene.arrangement === "ring") {
    const seats = scene.panels.map((panel) => drawPanel(seat, panel, bearing(state, panel.seat)));
    return h("section.mat.ring", props, seats, centre, recallButton(seat));
  }
  const rivals = scene.panels
    .filter((panel) => panel.seat !== state.seat)
    .sort((one, other) => stepsFromYou(state, one.seat) - stepsFromYou(state, other.seat));
  const panels = rivals.map((panel) => drawPanel(seat, panel, "rival"));
  const own = scene.panels.find((panel) => panel.seat === state.seat);
  const foot = own && h("div.foot", {}, recallButton(seat), drawPanel(seat, own, "south"));
  return h("section.mat.panels", props, h("div.rivals", {}, panels), centre, foot);
}

/**
 * @param {Seat} seat
 * @param {Panel} panel
 * @param {string} placing
 */
function drawPanel(seat, panel, placing) {
  const { state } = seat;
  const player = state.table.players[panel.seat];
  const note = player.present ? rich(panel.note) : t("page.away");
  const turn = seat.frame.waiting.includes(panel.seat);
  return h(
    `div.seat.${placing}`,
    { key: `seat-${panel.seat}`, classes: { turn, out: panel.out } },
    h("span.portrait", { "data-seat": panel.seat }, avatar(player)),
    h("span.who", {}, h("b", {}, nameOf(state, panel.seat)), h("small", {}, note)),
    panel.tag && h("span.tag.light", {}, rich(panel.tag)),
    panel.piles.length > 0 &&
      h(
        "div.held",
        {},
        panel.piles.map((pile) => drawPile(seat, pile)),
      ),
  );
}

/**
 * @param {Seat} seat
 * @param {Line} line
 * @param {number} at
 */
function drawLine(seat, { pieces, grows }, at) {
  const drawn = pieces.map((piece) => drawPiece(seat, piece));
  return h("div.line", { key: at, classes: { grows } }, drawn);
}

/**
 * @param {Seat} seat
 * @param {Piece} piece
 */
function drawPiece(seat, piece) {
  switch (piece.kind) {
    case "pile":
      return drawPile(seat, piece);
    case "badge":
      return h("span.tag.badge", { classes: { light: piece.light } }, rich(piece.text));
    case "clock":
      return h("span.tag.badge", { key: "clock" }, icon("clock"), clock(seat, piece));
    case "meter":
      return h(
        "div.progress",
        {},
        h("b", {}, rich(piece.title)),
        h("small", {}, rich(piece.note), piece.clock && [" · ", clock(seat, piece.clock)]),
        h("div.meter", { vars: { fill: `${piece.fraction * 100}%` } }),
      );
  }
}

/** @param {Seat} seat */
function recallButton(seat) {
  const { recall } = seat.scene;
  if (!recall) return null;
  const cards = recall.spots.map((spot) => cardPicture(spot.card));
  return h(
    "button.recall",
    { onclick: () => openRecall(seat, recall) },
    h("span.overlapping", { "aria-hidden": true }, cards),
    rich(recall.title),
  );
}

// The cloth: what the whole table shares.

import { h } from "../dom.js";
import { avatar, nameOf } from "../players.js";
import { cardPicture, rich, t } from "../words.js";
import { bearing, stepsFromYou } from "./compass.js";
import { drawPiece } from "./pieces.js";
import { drawPile } from "./piles.js";
import { openRecall } from "./recall.js";

/**
 * @import { Line, Panel } from "../types.js"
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
  // Cards that rivals show must be read, so their panels are wider.
  const open = rivals.some(({ piles }) =>
    piles.some(({ shape, spots }) => shape === "fan" && spots.some(({ card }) => card)),
  );
  const across = Math.ceil(panels.length / Math.ceil(panels.length / (open ? 3 : 5)));
  const own = scene.panels.find((panel) => panel.seat === state.seat);
  // The tag on your cards already says that you sit out, so the piles keep their room.
  const resting = own?.out && scene.own.some((piece) => piece.kind === "pile" && piece.tag);
  const foot =
    own && !resting && h("div.foot", {}, recallButton(seat), drawPanel(seat, own, "south"));
  return h(
    "section.mat.panels",
    props,
    h(
      "div.rivals",
      { vars: { across }, classes: { crowded: !open && panels.length > 3, open } },
      panels,
    ),
    centre,
    foot,
  );
}

/**
 * @param {Seat} seat
 * @param {Panel} panel
 * @param {string} placing
 */
function drawPanel(seat, panel, placing) {
  const { state } = seat;
  const player = state.table.players[panel.seat];
  const covered = player.person !== null && player.level !== null;
  const absence = covered ? t("page.seat.covered_short") : !player.present && t("page.away");
  const turn = seat.frame.waiting.includes(panel.seat);
  // A grid still counts once its owner has finished, and the others play against it.
  const out = panel.out && !panel.piles.some(({ shape }) => shape === "grid");
  return h(
    `div.seat.${placing}`,
    { key: `seat-${panel.seat}`, classes: { turn, out } },
    h(
      "span.portrait",
      { "data-seat": panel.seat },
      avatar(covered ? { ...player, person: null } : player),
      panel.token && h("span.token", {}, rich(panel.token)),
    ),
    h("span.who", {}, h("b", {}, nameOf(state, panel.seat)), h("small", {}, rich(panel.note))),
    turn &&
      h(
        "span.unseen",
        {},
        panel.seat === state.seat ? t("page.comfort.your_turn") : t("page.comfort.their_turn"),
      ),
    panel.tag && h("span.tag.light", {}, rich(panel.tag)),
    // The others still play against this seat, so its absence hides nothing that the game says.
    absence && h(panel.tag ? "span.unseen" : "span.tag.absence", {}, absence),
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

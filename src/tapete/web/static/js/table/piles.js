// Draws a pile in each of its shapes. The stylesheet places the cards, from the numbers set here.

import { makeOneStop } from "../comfort/arrows.js";
import { h } from "../dom.js";
import { plain, rich, t } from "../words.js";
import { drawCard } from "./card.js";
import { bearing } from "./compass.js";
import { hand } from "./hand.js";
import { moveOf } from "./selection.js";

/**
 * @import { Pile } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

/**
 * @param {Seat} seat
 * @param {Pile} pile
 */
export function drawPile(seat, pile) {
  const { gestures } = seat;
  const lit = gestures.isLit(pile);
  const tappable = pile.tap.some((verb) => moveOf(seat.offers, verb, []));
  const { cards, vars } = (SHAPES[pile.shape] ?? inOrder)(seat, pile);
  const under = pile.under && drawCard(seat, pile, pile.under, { classes: { under: true } });
  const onclick = () => gestures.tap(pile);
  const empty = pile.spots.length === 0 && pile.outline;
  const place =
    (empty || (lit && pile.shape === "column")) &&
    h(
      pile.word || pile.tap.length ? "button.slot" : "span.slot",
      {
        key: "slot",
        onclick,
        "aria-label": pile.word || pile.tap.length ? plain(pile.name) : null,
        classes: { empty },
      },
      lit && pile.shape === "column" ? t("page.here_target") : rich(pile.outline ?? []),
    );
  const drawn = h(
    `div.pile.${pile.shape}.${pile.size}${pile.shape === "grid" ? ".row" : ""}`,
    {
      key: pile.zone,
      "data-zone": pile.zone,
      role: "group",
      "aria-label": plain(pile.name),
      classes: { target: lit, tappable, "wide-only": pile.wide_only, unfolds: pile.unfolds },
      vars: { n: pile.spots.length, ...vars },
    },
    h("div.cards", {}, under, cards, place),
    pile.label && h("span.label", {}, rich(pile.label)),
    pile.tag && h("span.tag.light", {}, rich(pile.tag)),
  );
  return makeOneStop(drawn);
}

/** @typedef {(seat: Seat, pile: Pile) => {cards: HTMLElement[], vars?: object}} Shape */

/** @type {Shape} */
function inOrder(seat, pile) {
  const cards = pile.spots.map((spot, i) => {
    const fromTop = pile.spots.length - 1 - i;
    return drawCard(seat, pile, spot, {
      vars: { "from-top": fromTop, tilt: (spot.at * 7) % 5 },
    });
  });
  return { cards };
}

/** @type {Shape} */
function row(seat, pile) {
  const cards = pile.spots.map((spot) =>
    h(
      "span.place",
      { key: `${spot.zone ?? ""} ${spot.word || spot.at}` },
      drawCard(seat, pile, spot),
      spot.over && drawCard(seat, pile, spot.over, { classes: { over: true } }),
      spot.tag && h("span.tag.light", {}, rich(spot.tag)),
      spot.caption && h("span.caption", { "aria-hidden": true }, rich(spot.caption)),
    ),
  );
  return { cards, vars: { columns: pile.columns || 1 } };
}

/** @type {Shape} */
function pyramid(seat, pile) {
  const cards = pile.spots.map((spot, i) => {
    const row = Math.floor((Math.sqrt(8 * i + 1) - 1) / 2);
    return drawCard(seat, pile, spot, { vars: { row, across: i - (row * (row + 2)) / 2 } });
  });
  return { cards };
}

/** @type {Shape} A selected card takes those on top of it along. */
function column(seat, pile) {
  const down = pile.spots.filter((spot) => !spot.card).length;
  const picked = pile.spots.findIndex(({ word = "" }) => seat.gestures.words.includes(word));
  const cards = pile.spots.map((spot, i) =>
    drawCard(seat, pile, spot, {
      vars: { "down-before": Math.min(i, down), "up-before": Math.max(0, i - down) },
      classes: { carried: picked >= 0 && i > picked },
    }),
  );
  return { cards, vars: { down, up: pile.spots.length - down } };
}

/** @type {Shape} */
function trick(seat, pile) {
  const cards = pile.spots.flatMap((spot) => {
    const side = bearing(seat.state, spot.seat ?? 0);
    const card = drawCard(seat, pile, spot, { classes: { [side]: true, lit: spot.tag } });
    return spot.tag ? [card, h(`span.tag.light.${side}`, {}, rich(spot.tag))] : card;
  });
  const waiting = pile.outline && cards.length > 0 && h("span.slot.south", {}, rich(pile.outline));
  return { cards: waiting ? [...cards, waiting] : cards };
}

/** @type {Record<string, Shape>} */
const SHAPES = { hand, row, grid: row, pyramid, column, trick };

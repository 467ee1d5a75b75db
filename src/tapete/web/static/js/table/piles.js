// Draws a pile in each of its shapes. The stylesheet places the cards, from the numbers set here.

import { cardArt } from "../art.js";
import { h } from "../dom.js";
import { cardName, plain, rich, t } from "../words.js";
import { bearing } from "./compass.js";
import { extended, fits, moveOf } from "./selection.js";

/**
 * @import { Pile, Spot } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

const ROOMY_HAND = 14;

/**
 * @param {Seat} seat
 * @param {Pile} pile
 */
export function drawPile(seat, pile) {
  const { gestures } = seat;
  const lit = gestures.isDestination(pile) && gestures.words[0].endsWith(pile.suit);
  const tappable = pile.tap.some((verb) => moveOf(seat.offers, verb, []));
  const { cards, vars } = (SHAPES[pile.shape] ?? inOrder)(seat, pile);
  const onclick = () => gestures.tap(pile);
  const empty = pile.spots.length === 0 && pile.outline;
  const place =
    (empty || (lit && pile.shape === "column")) &&
    h(
      pile.word || pile.tap.length ? "button.slot" : "span.slot",
      {
        key: "slot",
        onclick,
        "aria-label": pile.word ? plain(pile.name) : null,
        classes: { empty },
      },
      lit && pile.shape === "column" ? t("page.here_target") : rich(pile.outline ?? []),
    );
  return h(
    `div.pile.${pile.shape}.${pile.size}`,
    {
      key: pile.zone,
      "data-zone": pile.zone,
      role: "group",
      "aria-label": plain(pile.name),
      classes: { target: lit, tappable, "wide-only": pile.wide_only },
      vars: { n: pile.spots.length, ...vars },
    },
    h("div.cards", {}, cards, place),
    pile.label && h("span.label", {}, rich(pile.label)),
    pile.tag && h("span.tag.light", {}, rich(pile.tag)),
  );
}


/**
 * @param {Seat} seat
 * @param {Pile} pile
 * @param {Spot} spot
 * @param {{vars?: object, classes?: object, "aria-disabled"?: boolean | null}} [extra]
 */
function drawCard(seat, pile, spot, extra = {}) {
  const { gestures, offers } = seat;
  const copy = pile.spots.filter((other) => other.word === spot.word).indexOf(spot);
  const key = spot.word ? `${pile.zone} ${spot.word} ${copy}` : `${pile.zone} ${spot.at}`;
  const covered = ["stack", "heap"].includes(pile.shape) && spot !== pile.spots.at(-1);
  const useful = spot.word || pile.tap.length || (pile.word && spot.card);
  const button = useful && !covered;
  const chosen = spot.mark === "chosen" || gestures.picks.some((pick) => pick.key === key);
  const pickable = spot.word !== "" && extended(offers, gestures.words, spot.word) !== null;
  const names = [
    spot.card && !pile.tap.length ? "" : plain(pile.name),
    plain(spot.caption ?? []) || (spot.card || !spot.word ? "" : String(spot.at + 1)),
    cardName(spot.card),
  ];
  return h(
    button ? "button.card" : "span.card",
    {
      ...extra,
      key,
      "data-card": spot.card ?? "back",
      "data-at": spot.at,
      "data-word": spot.word || null,
      role: button ? null : "img",
      "aria-label": names.filter(Boolean).join(", "),
      "aria-hidden": !button && !spot.card ? true : null,
      "aria-pressed": button && spot.word ? chosen : null,
      classes: { lit: spot.mark === "lit", pickable, ...extra.classes },
      onclick:
        useful || pile.word ? () => gestures.tap(pile, covered ? undefined : spot, key) : null,
    },
    cardArt(spot.card ?? "back", sideways(seat, pile)),
  );
}

/**
 * Cards that are stacked downwards, and their neighbours, carry the index along the top.
 * @param {Seat} seat
 * @param {Pile} pile
 */
function sideways(seat, pile) {
  return pile.shape === "column" || (seat.scene.arrangement === "solo" && pile.size !== "large");
}

/** @typedef {(seat: Seat, pile: Pile) => {cards: HTMLElement[], vars?: object}} Shape */

/** @type {Shape} */
function inOrder(seat, pile) {
  const cards = pile.spots.map((spot, i) => {
    const fromTop = pile.spots.length - 1 - i;
    return drawCard(seat, pile, spot, {
      vars: { i, "from-top": fromTop, tilt: (spot.at * 7) % 5 },
    });
  });
  return { cards };
}

/** @type {Shape} Rows of seven, or of ten in a big hand. They wrap, and never scroll. */
function hand(seat, pile) {
  const count = pile.spots.length;
  const rows = Math.ceil(count / (count > ROOMY_HAND ? 10 : 7));
  const widest = Math.ceil(count / rows);
  const legal = pile.spots.map(({ word }) => fits(seat.offers, [word]));
  const restricted = legal.includes(true) && legal.includes(false);
  const cards = pile.spots.map((spot, i) => {
    const row = Math.floor(i / widest);
    const inRow = Math.min(widest, count - row * widest);
    return drawCard(seat, pile, spot, {
      vars: { i, row, across: (i % widest) - (inRow - 1) / 2 },
      classes: { legal: restricted && legal[i] },
      "aria-disabled": restricted && !legal[i] ? true : null,
    });
  });
  // The hand keeps the room that it once needed, so that the table does not jump about.
  seat.tallestHand = Math.max(seat.tallestHand, Math.min(rows, 2), 1);
  const vars = { rows: rows || 1, room: Math.max(rows, seat.tallestHand), widest: widest || 1 };
  return { cards, vars: { ...vars, big: Number(count > ROOMY_HAND) } };
}

/** @type {Shape} */
function row(seat, pile) {
  const cards = pile.spots.map((spot) =>
    h(
      "span.place",
      { key: spot.word || spot.at },
      drawCard(seat, pile, spot),
      spot.caption && h("span.caption", { "aria-hidden": true }, rich(spot.caption)),
    ),
  );
  return { cards };
}

/** @type {Shape} A selected card takes those on top of it along. */
function column(seat, pile) {
  const down = pile.spots.filter((spot) => !spot.card).length;
  const picked = pile.spots.findIndex(({ word }) => seat.gestures.words.includes(word));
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
const SHAPES = { hand, row, column, trick };

// Your hand. It wraps into rows, and never scrolls.

import { steadied } from "../comfort/steady.js";
import { h } from "../dom.js";
import { drawCard, keyOf } from "./card.js";
import { fits } from "./selection.js";

/**
 * @import { Pile, Spot } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

const ROOMY_HAND = 14;
const MOST_CARDS_SHOWN = 40; // Beyond that, each rank is one counted stack.
const GROUP_GAP = 0.45;

/**
 * @param {Seat} seat
 * @param {Pile} latest
 */
export function hand(seat, latest) {
  const pile = steadied(latest, () => seat.page.draw());
  const stacks =
    pile.spots.length > MOST_CARDS_SHOWN ? byRank(pile.spots) : pile.spots.map((spot) => [spot]);
  const spots = stacks.map(([first]) => first);
  const big = spots.length > ROOMY_HAND;
  const rows = inRows(spots, big ? 10 : 7);
  const wide = offsets(spots);
  const legal = stacks.map((stack) => stack.some(({ word = "" }) => fits(seat.offers, [word])));
  const restricted = legal.includes(true) && legal.includes(false);
  const cards = rows.flatMap((row, number) =>
    row.map((spot, inRow) => {
      const i = spots.indexOf(spot);
      const props = {
        vars: { row: number, across: offsets(row)[inRow], "across-wide": wide[i] },
        classes: {
          legal: restricted && legal[i],
          grouped: Boolean(spot.group),
          bare: big && i < spots.length - 1,
        },
        "aria-disabled": restricted && !legal[i] ? true : null,
      };
      return stacks[i].length > 1
        ? counted(seat, pile, stacks[i], props)
        : drawCard(seat, pile, spot, props);
    }),
  );
  // The hand keeps the room that it once needed, so that the table does not jump about.
  seat.tallestHand = Math.max(seat.tallestHand, Math.min(rows.length, 2), 1);
  const vars = {
    rows: rows.length || 1,
    room: Math.max(rows.length, seat.tallestHand),
    steps: Math.max(1, ...rows.map((row) => -2 * offsets(row)[0])),
    "steps-wide": Math.max(1, -2 * (wide[0] ?? 0)),
    big: Number(big),
    tight: Number(rows.length > 2),
  };
  return { cards, vars };
}

/**
 * Even rows, broken between groups where that is possible.
 * @param {Spot[]} spots
 * @param {number} longest
 * @returns {Spot[][]}
 */
function inRows(spots, longest) {
  const rows = Math.ceil(spots.length / longest);
  if (rows <= 1) return rows ? [spots] : [];
  const even = Math.ceil(spots.length / rows);
  const clean = [even, even - 1, even + 1, even - 2, even + 2].find(
    (cut) =>
      cut <= longest &&
      spots.length - cut <= longest * (rows - 1) &&
      !(spots[cut]?.group && spots[cut].group === spots[cut - 1].group),
  );
  return [spots.slice(0, clean ?? even), ...inRows(spots.slice(clean ?? even), longest)];
}

/**
 * How many steps each card of a row lies from its middle.
 * @param {Spot[]} row
 */
function offsets(row) {
  let far = -1;
  const fromFirst = row.map((spot, at) => {
    far += 1 + (at > 0 && spot.group !== row[at - 1].group ? GROUP_GAP : 0);
    return far;
  });
  return fromFirst.map((offset) => offset - far / 2);
}

/** @param {Spot[]} spots */
function byRank(spots) {
  const rank = (/** @type {Spot} */ { card }) => (card === "Jk" ? card : card?.[0]);
  return [...new Set(spots.map(rank))].map((each) => spots.filter((spot) => rank(spot) === each));
}

/**
 * @param {Seat} seat
 * @param {Pile} pile
 * @param {Spot[]} spots
 * @param {object} props
 */
function counted(seat, pile, spots, props) {
  const cards = spots.map((spot) => ({ spot, key: keyOf(pile, spot) }));
  const picked = cards.filter(({ key }) => seat.gestures.picks.some((pick) => pick.key === key));
  const card = drawCard(seat, pile, picked[0]?.spot ?? spots[0], {
    key: cards[0].key,
    ...props,
    "data-words": spots.map(({ word }) => word).join(" "),
    "aria-pressed": picked.length > 0,
    onclick: () => seat.gestures.tapRank(pile, cards),
  });
  const count = picked.length ? `${picked.length}/${spots.length}` : `×${spots.length}`;
  card.append(h("span.count", {}, count));
  card.setAttribute("aria-label", `${card.getAttribute("aria-label")}, ${count}`);
  return card;
}

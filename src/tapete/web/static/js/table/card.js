// One card on the table, which is a button if a tap on it could mean anything.

import { cardArt } from "../art.js";
import { h } from "../dom.js";
import { nameOf } from "../players.js";
import { cardName, plain } from "../words.js";
import { fits } from "./selection.js";

/**
 * @import { Pile, Spot } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

/**
 * What tells a card from the others on screen, copies of it included.
 * @param {Pile} pile
 * @param {Spot} spot
 */
export function keyOf(pile, spot) {
  const copy = pile.spots.filter((other) => other.word === spot.word).indexOf(spot);
  const zone = spot.zone || pile.zone;
  return spot.word ? `${zone} ${spot.word} ${copy}` : `${zone} ${spot.at}`;
}

/**
 * @param {Seat} seat
 * @param {Pile} pile
 * @param {Spot} spot
 * @param {Record<string, any>} [extra] More of the element's properties.
 */
export function drawCard(seat, pile, spot, extra = {}) {
  const { gestures, offers } = seat;
  const key = keyOf(pile, spot);
  if (spot.mark === "gap") return h("span.slot.gap", { key: `gap ${key}`, vars: extra.vars });
  const covered = ["stack", "heap"].includes(pile.shape) && spot !== pile.spots.at(-1);
  const blank = covered && !spot.card && pile.spots.at(-1)?.card; // Face up, but out of view.
  const useful = spot.word || pile.tap.length || (pile.word && spot.card);
  const button = useful && !covered;
  const chosen = spot.mark === "chosen" || gestures.picks.some((pick) => pick.key === key);
  const names = [
    spot.card && !pile.tap.length ? "" : plain(pile.name),
    plain(spot.caption ?? []) || (spot.card || !spot.word ? "" : String(spot.at + 1)),
    cardName(spot.card),
    pile.shape === "trick" && spot.seat !== undefined ? nameOf(seat.state, spot.seat) : "",
  ];
  const tap = () => gestures.tap(pile, covered ? undefined : spot, key);
  const pickable = spot.word !== undefined && fits(offers, [spot.word]);
  return h(
    button ? "button.card" : "span.card",
    {
      key,
      "data-card": spot.card ?? "back",
      "data-in": spot.zone || pile.zone,
      "data-at": spot.at,
      "data-word": spot.word || null,
      role: button ? null : "img",
      "aria-label": names.filter(Boolean).join(", "),
      "aria-hidden": !button && !spot.card ? true : null,
      "aria-pressed": button && spot.word ? chosen : null,
      onclick: useful || pile.word ? tap : null,
      ...extra,
      classes: { lit: spot.mark === "lit", dim: spot.mark === "dim", pickable, ...extra.classes },
    },
    !blank && cardArt(spot.card ?? "back", indexOnTop(seat, pile)),
  );
}

/**
 * Cards that are stacked downwards, and their neighbours, carry the index along the top.
 * @param {Seat} seat
 * @param {Pile} pile
 */
function indexOnTop(seat, pile) {
  return pile.shape === "column" || (seat.scene.arrangement === "solo" && pile.size !== "large");
}

// Where a dragged card was meant to go.

import { cardsOf, pilesOf } from "../table/picks.js";

/**
 * @import { Pile, Scene } from "../types.js"
 * @typedef {{left: number, right: number, top: number, bottom: number}} Box
 * @typedef {{word: string, pile: Pile, cover: number}} Landing `cover` is a share of the card.
 */

const LEAST_COVER = 0.08;

/**
 * @param {Box} card
 * @param {Box} place
 */
export function cover(card, place) {
  const across = Math.min(card.right, place.right) - Math.max(card.left, place.left);
  const down = Math.min(card.bottom, place.bottom) - Math.max(card.top, place.top);
  const area = (card.right - card.left) * (card.bottom - card.top);
  return (Math.max(across, 0) * Math.max(down, 0)) / area;
}

/**
 * A column takes a card anywhere along its length, and below its end.
 * @param {Pile} pile
 * @returns {Box | undefined}
 */
function boxOf({ zone, shape }) {
  const box = document.querySelector(`.table [data-zone="${zone}"]`)?.getBoundingClientRect();
  if (!box || shape !== "column") return box;
  return { left: box.left, right: box.right, top: box.top, bottom: innerHeight };
}

/**
 * What a card lies over, the most covered first: named piles or, where there are none, cards.
 * @param {Scene} scene
 * @param {Box} card
 * @returns {Landing[]}
 */
export function landings(scene, card) {
  const named = pilesOf(scene).filter(({ word }) => word);
  const places = named.length
    ? named.map((pile) => ({ word: pile.word, pile, box: boxOf(pile) }))
    : cardsOf(scene).map(({ pile, spot, key }) => {
        const element = document.querySelector(`.table [data-key="${key}"]`);
        return { word: spot.word, pile, box: element?.getBoundingClientRect() };
      });
  return places
    .flatMap(({ word, pile, box }) => (word && box ? { word, pile, cover: cover(card, box) } : []))
    .filter((landing) => landing.cover >= LEAST_COVER)
    .sort((one, other) => other.cover - one.cover);
}

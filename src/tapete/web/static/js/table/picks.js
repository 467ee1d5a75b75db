// Finds on the table the things that a move's words name.

import { keyOf } from "./card.js";

/**
 * @import { Scene } from "../types.js"
 * @typedef {{word: string, key: string}} Pick `key` tells it from its copies on screen.
 */

/**
 * The player's own come first.
 * @param {Scene} scene
 */
export function pilesOf({ own, centre, panels }) {
  const shared = centre.flatMap(({ pieces }) => pieces);
  const pieces = [...own, ...shared, ...panels.flatMap(({ piles }) => piles)];
  return pieces.filter((piece) => piece.kind === "pile");
}

/** @param {Scene} scene */
export function cardsOf(scene) {
  return pilesOf(scene).flatMap((pile) =>
    [...pile.spots, ...pile.spots.flatMap(({ over }) => over ?? []), pile.under ?? []]
      .flat()
      .map((spot) => ({ pile, spot, key: keyOf(pile, spot) })),
  );
}

/**
 * What taps would have selected for a move. The words that its button adds are left to it.
 * @param {Scene} scene
 * @param {string} verb
 * @param {string[]} words
 */
export function picksFor(scene, verb, words) {
  const actions = scene.actions.filter((action) => action.verb === verb);
  const added = actions.flatMap((action) => action.words);
  const chips = actions.flatMap((action) => action.chips);
  /** @type {Pick[]} */
  const picks = [];
  for (const word of words.filter((each) => !added.includes(each))) {
    const places = picks.length ? pilesOf(scene).filter((pile) => pile.word === word) : [];
    const keys = [
      ...places.flatMap(({ suit, zone }) => (picks[0].word.endsWith(suit) ? zone : [])),
      ...chips.flatMap((chip) => (chip.word === word ? `chip ${word}` : [])),
      ...cardsOf(scene).flatMap(({ spot, key }) => (spot.word === word ? key : [])),
    ];
    const key = keys.find((each) => !picks.some((pick) => pick.key === each));
    if (key) picks.push({ word, key });
  }
  return picks;
}

// Fits the words that a player has tapped to the offers. Every way of filling an offer is legal,
// so this is all that the page knows of the rules.

/** @import { Offer } from "../types.js" */

/**
 * The words shared among the parts of an offer, or null if it cannot take them all.
 * @param {Offer} offer
 * @param {string[]} words
 */
function share(offer, words) {
  /** @type {string[][]} */
  const shares = offer.parts.map(() => []);
  for (const word of words) {
    const copies = (/** @type {string[]} */ list) => list.filter((each) => each === word).length;
    const at = offer.parts.findIndex(
      (part, index) =>
        shares[index].length < part.pick && copies(shares[index]) < copies(part.among),
    );
    if (at < 0) return null;
    shares[at].push(word);
  }
  return shares;
}

/**
 * Whether the words are all or part of some move.
 * @param {Offer[]} offers
 * @param {string[]} words
 */
export function fits(offers, words) {
  return offers.some((offer) => share(offer, words) !== null);
}

/**
 * The move of this verb that the words make, if they make one.
 * @param {Offer[]} offers
 * @param {string} verb
 * @param {string[]} words
 */
export function moveOf(offers, verb, words) {
  for (const offer of offers) {
    const shares = offer.verb === verb ? share(offer, words) : null;
    if (shares && offer.parts.every((part, index) => shares[index].length === part.pick)) {
      return [verb, ...shares.flat()].join(" ");
    }
  }
  return null;
}

/**
 * The selection after a tap on `word`. Where there is no room, the oldest words give way.
 * @param {Offer[]} offers
 * @param {string[]} words
 * @param {string} word
 */
export function extended(offers, words, word) {
  const withoutOne = words.map((_, gone) => words.filter((_, at) => at !== gone));
  const tries = [words, ...withoutOne, []].map((kept) => [...kept, word]);
  return tries.find((each) => fits(offers, each)) ?? null;
}

/**
 * What a second tap on the one selected word does: its only verb's first move. Where several
 * words are picked together, or several verbs take the word, it does nothing.
 * @param {Offer[]} offers
 * @param {string} word
 */
export function obviousMove(offers, word) {
  const taking = offers.filter((offer) => share(offer, [word]) !== null);
  const [first] = taking;
  const single = taking.every(
    (offer) => offer.verb === first.verb && offer.parts.every((part) => part.pick === 1),
  );
  if (!first || !single || !first.parts[0].among.includes(word)) return null;
  const rest = first.parts.slice(1).map((part) => part.among[0]);
  return { verb: first.verb, words: [word, ...rest] };
}

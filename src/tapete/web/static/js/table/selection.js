// Fits the words that a player has tapped to the offers. Every way of filling an offer is legal,
// so this is all that the page knows of the rules.

/** @import { Offer, OfferPart } from "../types.js" */

/**
 * How many times a part can take a word.
 * @param {OfferPart} part
 * @param {string} word
 */
function room({ among, least = 0, most = -1 }, word) {
  if (among) return among.filter((each) => each === word).length;
  return Number(/^\d+$/.test(word) && least <= Number(word) && Number(word) <= most);
}

/**
 * The words shared among the parts of an offer, or null if it cannot take them all.
 * @param {Offer} offer
 * @param {string[]} words
 */
function share(offer, words) {
  /** @type {string[][]} */
  const shares = offer.parts.map(() => []);
  for (const word of words) {
    const at = offer.parts.findIndex((part, index) => {
      const copies = shares[index].filter((each) => each === word).length;
      return shares[index].length < part.pick && copies < room(part, word);
    });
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
 * The words of a move of this verb, with whatever leaves no choice filled in.
 * @param {Offer[]} offers
 * @param {string} verb
 * @param {string[]} words
 */
export function completed(offers, verb, words) {
  if (moveOf(offers, verb, words)) return words;
  const taking = offers.filter((offer) => offer.verb === verb && share(offer, words));
  if (taking.length !== 1) return null;
  const forced = taking[0].parts
    .slice(1)
    .flatMap(({ among = [] }) => (among.length === 1 ? among : []));
  const whole = [...words, ...forced.filter((word) => !words.includes(word))];
  return moveOf(taking, verb, whole) ? whole : null;
}

/**
 * The selection after a tap on `word`. Where there is no room, the oldest words give way.
 * @param {Offer[]} offers
 * @param {string[]} words
 * @param {string} word
 */
export function extended(offers, words, word) {
  if (!fits(offers, [word])) return null;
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
  if (!first || !single || !room(first.parts[0], word)) return null;
  const rest = first.parts.slice(1).map(({ among = [] }) => among[0]);
  return { verb: first.verb, words: [word, ...rest] };
}

/**
 * Whether a word is the next thing that some move of this verb asks for.
 * @param {Offer[]} offers
 * @param {string} verb
 * @param {string[]} words
 * @param {string} word
 */
export function asksFor(offers, verb, words, word) {
  return offers.some((offer) => {
    const at = offer.verb === verb ? offer.parts.findIndex((part) => room(part, word)) : -1;
    if (at <= 0) return at === 0;
    const before = offer.parts.slice(0, at);
    return before.every((part) => words.filter((each) => room(part, each)).length >= part.pick);
  });
}

/**
 * The least and the most of the amount that a verb takes, if it takes one.
 * @param {Offer[]} offers
 * @param {string} verb
 */
export function amountOf(offers, verb) {
  const parts = offers.flatMap((offer) => (offer.verb === verb ? offer.parts : []));
  const { least, most } = parts.find((part) => !part.among) ?? {};
  return least === undefined || most === undefined ? null : { least, most };
}

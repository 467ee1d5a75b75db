// Turns taps into moves: a tap selects, and a button or a second tap commits.

import { swallowSecondTap } from "../double-taps.js";
import { cardsOf, picksFor, pilesOf } from "./picks.js";
import { amountOf, completed, extended, fits, moveOf, obviousMove } from "./selection.js";

/**
 * @import { Action, Pile, Spot } from "../types.js"
 * @import { Pick } from "./picks.js"
 * @import { Seat } from "./seat.js"
 */

export class Gestures {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.page = seat.page;
    this.sender = seat.sender;
    /** @type {Pick[]} */
    this.picks = [];
    this.amount = 0;
    /** @type {{verb: string, words: string[]} | null} A hint's move, until the player acts. */
    this.suggested = null;
    /** @type {{zone: string, key: string}[]} Taps made while the last move was on its way. */
    this.earlyTaps = [];
  }

  get words() {
    return this.picks.map((pick) => pick.word);
  }

  /** Others' moves leave a selection alone, for as long as some offer still takes it. */
  reconsider() {
    const { offers } = this.seat.state.view;
    const { suggested } = this;
    if (!fits(offers, this.words)) this.picks = [];
    if (suggested && !moveOf(offers, suggested.verb, suggested.words)) this.suggested = null;
  }

  /**
   * Select what a move takes, and leave it to the player to make.
   * @param {string} move In notation.
   */
  suggest(move) {
    const [verb, ...words] = move.split(" ");
    const takesAmount = amountOf(this.seat.offers, verb) !== null;
    this.suggested = { verb, words };
    this.picks = takesAmount ? [] : picksFor(this.seat.scene, verb, words);
    if (takesAmount) this.amount = Number(words[0]);
    this.page.tell(null);
  }

  /**
   * Replace the selection, without making a move.
   * @param {Pick[]} picks
   */
  select(picks) {
    this.picks = picks;
    this.suggested = null;
    this.page.draw();
  }

  /**
   * The verb of the gesture that these words complete, if they complete one.
   * @param {string[]} words
   */
  gestureOf(words) {
    const { scene, offers } = this.seat;
    const gestures = scene.actions.filter(({ style }) => style === "gesture");
    return gestures.find(({ verb }) => moveOf(offers, verb, words))?.verb;
  }

  /**
   * @param {Pile} pile
   * @param {Spot} [spot]
   * @param {string} [key] Which of the cards on screen it is.
   */
  tap(pile, spot, key = "") {
    if (pile.tap.length) swallowSecondTap();
    if (!this.sender.behind && !this.earlyTaps.length) this.answer(pile, spot?.word ?? "", key);
    else if (!(this.sender.sending && pile.tap.length)) this.keepForLater(pile.zone, key);
  }

  /**
   * @param {string} zone
   * @param {string} key
   */
  async keepForLater(zone, key) {
    this.earlyTaps.push({ zone, key });
    if (this.earlyTaps.length > 1) return;
    for (const early of this.earlyTaps) {
      await this.sender.caughtUp();
      if (!this.seat.stay.signal.aborted) this.answerLate(early.zone, early.key);
    }
    this.earlyTaps = [];
  }

  /**
   * A tap on a card that has gone meanwhile means nothing.
   * @param {string} zone
   * @param {string} key
   */
  answerLate(zone, key) {
    const { scene } = this.seat;
    const card = cardsOf(scene).find((each) => each.key === key);
    const pile = card?.pile ?? pilesOf(scene).find((each) => each.zone === zone);
    if (pile && (card || !key || pile.tap.length)) this.answer(pile, card?.spot.word ?? "", key);
  }

  /**
   * @param {Pile} pile
   * @param {string} word Of the card tapped, if it has one.
   * @param {string} key
   */
  answer(pile, word, key) {
    const { offers } = this.seat;
    const verb = pile.tap.find((each) => moveOf(offers, each, []));
    const picked = this.picks.some((pick) => pick.key === key);
    const whole = this.picks.length > 0 && this.gestureOf(this.words); // Only a hint leaves one so.
    this.suggested = null;
    if (verb) return this.sender.commit(verb, []);
    if (whole && (picked || this.isPicked(pile))) return this.sender.commit(whole, this.words);
    if (whole) this.picks = this.picks.slice(0, pile.word ? -1 : 0);
    if (picked) return this.tapAgain(word, key);
    if (this.isDestination(pile)) return this.pick([...this.words, pile.word], pile.zone);
    const words = word && extended(offers, this.words, word);
    return words ? this.pick(words, key) : this.explain(pile, word);
  }

  /** @param {Pile} pile */
  isPicked(pile) {
    return this.picks.some(({ key }) => key === pile.zone);
  }

  /** @param {Pile} pile */
  isDestination(pile) {
    if (this.picks.length === 0) return false;
    return this.isPicked(pile) || fits(this.seat.offers, [...this.words, pile.word]);
  }

  /**
   * Whether a pile is marked as the next thing to tap.
   * @param {Pile} pile
   */
  isLit(pile) {
    if (this.suggested && pile.tap.includes(this.suggested.verb)) return true;
    return this.isDestination(pile) && this.words[0].endsWith(pile.suit);
  }

  /**
   * @param {string} word
   * @param {string} key
   */
  tapAgain(word, key) {
    const obvious = this.picks.length === 1 && obviousMove(this.seat.offers, word);
    const action = obvious && this.seat.scene.actions.find(({ verb }) => verb === obvious.verb);
    if (obvious && action && (obvious.words.length === 1 || action.style === "gesture")) {
      this.sender.act(action, obvious.words);
    } else {
      this.select(this.picks.filter((pick) => pick.key !== key));
    }
  }

  /**
   * @param {string[]} words The new selection. Its last word is the one just tapped.
   * @param {string} key
   */
  pick(words, key) {
    const left = [...this.picks, { word: words[words.length - 1], key }];
    const latest = (/** @type {string} */ word) =>
      left.splice(left.map((pick) => pick.word).lastIndexOf(word), 1);
    this.picks = [...words].reverse().flatMap(latest).reverse();
    this.suggested = null;
    const verb = this.gestureOf(words);
    if (verb) this.sender.commit(verb, words);
    else this.showPicks();
  }

  /** On a slow phone, the card rises before the rest of the table has been worked out. */
  showPicks() {
    const cards = document.querySelectorAll(".table .card[aria-pressed]:not([data-words])");
    for (const card of cards) {
      const picked = this.picks.some(({ key }) => key === card.getAttribute("data-key"));
      if (picked) card.setAttribute("aria-pressed", "true");
    }
    this.page.notice = null;
    requestAnimationFrame(() => setTimeout(this.page.draw));
  }

  /**
   * The words that a button would move with: the selection, or none if its verb takes none.
   * @param {Action} action
   */
  wordsFor({ verb, words: own }) {
    const { offers } = this.seat;
    const range = amountOf(offers, verb);
    if (range) return [String(Math.min(Math.max(this.amount, range.least), range.most))];
    const withSelection = completed(offers, verb, [...this.words, ...own]);
    return withSelection ?? (moveOf(offers, verb, own) ? own : null);
  }

  /** @param {number} amount */
  setAmount(amount) {
    this.amount = amount;
    this.page.draw();
  }

  /**
   * @param {string} verb
   * @param {string} word
   */
  tapChip(verb, word) {
    const key = `chip ${word}`;
    const words = extended(this.seat.offers, this.words, word);
    const cards = this.picks.flatMap((pick) => (pick.key.startsWith("chip ") ? [] : pick.word));
    if (this.picks.some((pick) => pick.key === key)) this.tapAgain(word, key);
    else if (words) this.pick(words, key);
    else this.sender.askWhyNot([verb, ...cards, word].join(" "));
  }

  /**
   * A tap on a counted stack of one rank picks its next card, and after the last, none.
   * @param {Pile} pile
   * @param {{spot: Spot, key: string}[]} cards
   */
  tapRank(pile, cards) {
    const picked = cards.map(({ key }) => this.picks.some((pick) => pick.key === key));
    const later = cards.slice(picked.lastIndexOf(true) + 1);
    const next = later.find(({ spot }) => fits(this.seat.offers, [spot.word ?? ""]));
    const several = next && fits(this.seat.offers, [...this.words, next.spot.word ?? ""]);
    const oneAtATime = picked.filter(Boolean).length < 2;
    if (next && (several || oneAtATime)) return this.tap(pile, next.spot, next.key);
    if (!picked.includes(true)) return this.tap(pile, cards[0].spot, cards[0].key);
    this.select(this.picks.filter((pick) => !cards.some(({ key }) => key === pick.key)));
  }

  /**
   * @param {Pile} pile
   * @param {string} word
   */
  explain(pile, word) {
    const words = this.picks.length && pile.word ? [...this.words, pile.word] : [word];
    const move = pile.tries && words[0] ? [pile.tries, ...words].join(" ") : pile.tap[0];
    if (pile.word) this.picks = [];
    this.page.draw();
    this.sender.askWhyNot(move);
  }
}

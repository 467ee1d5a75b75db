// Turns taps into moves: a tap selects, and a button or a second tap commits.

import { Refusal, reasonFor, request } from "../api.js";
import { h } from "../dom.js";
import { rich, t } from "../words.js";
import { amountOf, completed, extended, fits, moveOf, obviousMove } from "./selection.js";

/**
 * @import { Action, Pile, Spot } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 30;

export class Gestures {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.page = seat.page;
    /** @type {{word: string, key: string}[]} */
    this.picks = [];
    this.amount = 0;
    this.sending = false;
    /** @type {(() => void) | null} A tap made while the last move was on its way. */
    this.waitingTap = null;
    /** @type {MouseEvent | null} */
    this.lastTap = null;
    /** @type {MouseEvent | null} */
    this.committingTap = null;
    const { signal } = seat.stay;
    document.addEventListener("click", (tap) => this.screen(tap), { capture: true, signal });
    document.addEventListener("keydown", (event) => this.shortcut(event), { signal });
  }

  get words() {
    return this.picks.map((pick) => pick.word);
  }

  /** Others' moves leave a selection alone, for as long as some offer still takes it. */
  reconsider() {
    if (!fits(this.seat.state.view.offers, this.words)) this.picks = [];
  }

  /**
   * Swallow the second half of a double tap, which would make a second move.
   * @param {MouseEvent} tap
   */
  screen(tap) {
    const last = this.committingTap;
    const near = last && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_PX;
    if (near && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS) return tap.stopPropagation();
    this.lastTap = tap;
    this.committingTap = null;
  }

  /** @param {KeyboardEvent} event */
  shortcut(event) {
    const focused = document.activeElement;
    if (event.repeat || document.querySelector("dialog[open]")) return;
    const onACard = focused?.matches(".card") && !focused.matches("[aria-pressed=false]");
    const free = focused === document.body || focused?.matches(":disabled");
    let wanted = "";
    if (event.key === "Enter" && (free || (onACard && this.picks.length))) wanted = ".primary";
    if (event.key === " ") wanted = ".call";
    const button = wanted && document.querySelector(`.table > .actions ${wanted}:enabled`);
    if (button instanceof HTMLElement) {
      event.preventDefault();
      button.click();
    }
  }

  /**
   * @param {Pile} pile
   * @param {Spot} [spot]
   * @param {string} [key] Which of the cards on screen it is.
   */
  tap(pile, spot, key = "") {
    if (this.sending) {
      if (!pile.tap.length) this.waitingTap = () => this.tap(pile, spot, key);
      return;
    }
    const { offers } = this.seat;
    const verb = pile.tap.find((each) => moveOf(offers, each, []));
    const word = spot?.word ?? "";
    if (verb) this.commit(verb, []);
    else if (this.picks.some((pick) => pick.key === key)) this.tapAgain(word, key);
    else if (this.isDestination(pile)) this.pick([...this.words, pile.word], pile.zone);
    else {
      const words = word && extended(offers, this.words, word);
      if (words) this.pick(words, key);
      else this.explain(pile, word);
    }
  }

  /** @param {Pile} pile */
  isDestination(pile) {
    return this.picks.length > 0 && fits(this.seat.offers, [...this.words, pile.word]);
  }

  /**
   * @param {string} word
   * @param {string} key
   */
  tapAgain(word, key) {
    const obvious = this.picks.length === 1 && obviousMove(this.seat.offers, word);
    const action = obvious && this.seat.scene.actions.find(({ verb }) => verb === obvious.verb);
    if (obvious && action && (obvious.words.length === 1 || action.style === "gesture")) {
      this.act(action, obvious.words);
    } else {
      this.picks = this.picks.filter((pick) => pick.key !== key);
      this.page.draw();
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
    const gesture = this.seat.scene.actions.find(
      ({ style, verb }) => style === "gesture" && moveOf(this.seat.offers, verb, words),
    );
    if (gesture) this.commit(gesture.verb, words);
    else this.page.tell(null);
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
    else this.askWhyNot([verb, ...cards, word].join(" "));
  }

  /**
   * A tap on a counted stack of one rank picks its next card, and after the last, none.
   * @param {Pile} pile
   * @param {{spot: Spot, key: string}[]} cards
   */
  tapRank(pile, cards) {
    const picked = cards.map(({ key }) => this.picks.some((pick) => pick.key === key));
    const later = cards.slice(picked.lastIndexOf(true) + 1);
    const next = later.find(({ spot }) => fits(this.seat.offers, [spot.word]));
    const several = next && fits(this.seat.offers, [...this.words, next.spot.word]);
    const oneAtATime = picked.filter(Boolean).length < 2;
    if (next && (several || oneAtATime)) return this.tap(pile, next.spot, next.key);
    if (!picked.includes(true)) return this.tap(pile, cards[0].spot, cards[0].key);
    this.picks = this.picks.filter((pick) => !cards.some(({ key }) => key === pick.key));
    this.page.draw();
  }

  /**
   * @param {Action} action
   * @param {string[]} words
   */
  act({ verb, label, confirm }, words) {
    if (!confirm) return this.commit(verb, words);
    const onclick = () => {
      this.page.close();
      this.commit(verb, words);
    };
    this.page.open(() => ({
      name: "confirm",
      title: rich(confirm),
      body: null,
      buttons: [
        h("button.btn", { onclick: this.page.close }, t("page.keep_playing")),
        h("button.btn.primary", { onclick }, rich(label ?? [], words)),
      ],
      close: this.page.close,
    }));
  }

  /**
   * @param {string} verb
   * @param {string[]} words
   */
  commit(verb, words) {
    const move = moveOf(this.seat.offers, verb, words);
    const race = this.seat.offers.some((offer) => offer.verb === verb && offer.race);
    const reaction = Math.max(0, Math.round(performance.now() - this.seat.cuePaintedAt));
    if (move) this.send("/moves", race ? { move, reaction_ms: reaction } : { move });
  }

  /**
   * @param {string} path
   * @param {{move?: string, reaction_ms?: number}} body
   */
  async send(path, body) {
    if (this.sending) return;
    this.sending = true;
    this.committingTap = this.lastTap;
    this.page.tell(null);
    try {
      await this.page.connection.insist(path, { seq: this.seat.state.seq, ...body });
      this.picks = [];
      this.amount = 0;
    } catch (error) {
      const lostRace = "reaction_ms" in body && error instanceof Refusal && /stale/.test(error.key);
      if (lostRace) this.seat.announce([[t("page.too_late")]]);
      else this.page.tell(reasonFor(error));
    }
    this.sending = false;
    const tap = this.waitingTap;
    this.waitingTap = null;
    this.page.draw();
    tap?.();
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
    this.askWhyNot(move);
  }

  /**
   * Ask the rules why a tap is no good. The move is never made.
   * @param {string | undefined} move
   */
  async askWhyNot(move) {
    if (!move || !this.seat.settled || this.seat.state.seat === null) return;
    try {
      await request("GET", `/${this.page.code}/objection?move=${encodeURIComponent(move)}`);
    } catch (error) {
      this.page.tell(reasonFor(error));
    }
  }
}

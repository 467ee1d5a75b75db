// «Pista»: it selects a good move and says why. Making it is left to the player.

import { reasonFor, request } from "../api.js";
import { h, icon } from "../dom.js";
import { cardsOf, pilesOf } from "../table/picks.js";
import { amountOf } from "../table/selection.js";
import { cardName, listed, plain, rich, t } from "../words.js";

/**
 * @import { Seat } from "../table/seat.js"
 * @import { Words } from "../types.js"
 */

export class Hints {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    /** @type {{move: string | null, reason: Words, about: string} | null} */
    this.last = null;
    this.asking = false;
  }

  get allowed() {
    return this.seat.state.lobby.hints && !this.seat.scene.silent;
  }

  /** What a reason can be about. It outlasts the moves that change none of it, as others' passes. */
  get position() {
    const { view, table } = this.seat.state;
    const { centre, own } = table.frames[table.frames.length - 1].scene;
    return JSON.stringify([view.offers, table.cue_at, centre, own]);
  }

  /** The last hint, for as long as the selection is still the one that it made. */
  get shown() {
    const { last } = this;
    const { gestures, sender, offers } = this.seat;
    const { suggested } = gestures;
    if (!last || !this.allowed || sender.sending) return null;
    if (last.move === null) return gestures.picks.length ? null : last;
    if (!suggested) return null;
    const slid = amountOf(offers, suggested.verb) && String(gestures.amount) !== suggested.words[0];
    return slid ? null : last;
  }

  reconsider() {
    if (!this.last || (this.allowed && this.last.about === this.position)) return;
    this.last = null;
    this.seat.gestures.suggested = null;
  }

  async ask() {
    const { page, gestures, sender, stay } = this.seat;
    if (this.asking) return;
    this.asking = true;
    const about = this.position;
    try {
      const { move, reason } = await request("GET", `/${page.code}/hint`);
      if (stay.signal.aborted || sender.sending || about !== this.position) return;
      this.last = { move, reason, about };
      if (move === null) gestures.select([]);
      else gestures.suggest(move);
      page.tell(null);
    } catch (error) {
      page.tell(reasonFor(error));
    } finally {
      this.asking = false;
    }
  }

  /** It keeps its place between turns, so that the other buttons stay where they are. */
  button() {
    const props = { key: "hint", disabled: !this.seat.offers.length, onclick: () => this.ask() };
    return this.allowed && h("button.btn.hint", props, icon("bulb"), t("page.learning.hint"));
  }

  /** The button of the suggested move, unless taps on the cards make it. */
  get action() {
    const { verb, words } = (this.shown && this.seat.gestures.suggested) || {};
    const fitting = this.seat.scene.actions.filter(
      (action) =>
        action.verb === verb &&
        action.style !== "gesture" &&
        action.words.every((word) => words?.includes(word)),
    );
    return fitting.sort((one, other) => other.words.length - one.words.length)[0];
  }

  /** The pile that the suggested move is made by tapping, or goes to. */
  get pile() {
    const { gestures, scene } = this.seat;
    const verb = this.shown && gestures.suggested?.verb;
    if (!verb || this.action) return undefined;
    return pilesOf(scene).find((pile) => pile.tap.includes(verb) || gestures.isPicked(pile));
  }

  /**
   * Mark what is to be pressed.
   * @param {HTMLElement} screen
   */
  point(screen) {
    const { action, pile } = this;
    const button = action && `[data-verb="${[action.verb, ...action.words].join(" ")}"]`;
    const target = button || (pile && `[data-zone="${pile.zone}"]`);
    if (target) screen.querySelector(target)?.classList.add("hinted");
    else this.cardToTap(screen)?.setAttribute("data-cue", t("page.learning.tap_it"));
  }

  /**
   * A move with no button is made by tapping its last card, which would look already chosen.
   * @param {HTMLElement} screen
   */
  cardToTap(screen) {
    const { gestures, scene } = this.seat;
    const key = this.shown && gestures.suggested && gestures.picks[gestures.picks.length - 1]?.key;
    const card = cardsOf(scene).find((each) => each.key === key);
    if (!card) return null;
    const { spot, pile } = card;
    return screen.querySelector(`[data-in="${spot.zone || pile.zone}"][data-at="${spot.at}"]`);
  }

  /** The marks in words, for someone who cannot see them. */
  spoken() {
    const { action, pile, seat } = this;
    const cards = cardsOf(seat.scene);
    const chips = action?.chips ?? [];
    const picked = (seat.gestures.suggested?.words ?? []).flatMap((word, at) => {
      const card = cards.find(({ key }) => key === seat.gestures.picks[at]?.key);
      if (card?.spot.card) return cardName(card.spot.card);
      if (card) return `${plain(card.pile.name)} ${card.spot.at + 1}`;
      if (word === pile?.word || action?.words.includes(word)) return [];
      return plain(chips.find((chip) => chip.word === word)?.label ?? [word]);
    });
    const button = plain([...(action?.label ?? []), " ", ...(action?.note ?? [])]).trim();
    const what = [button, listed(picked), plain(pile?.name ?? [])];
    return t("page.learning.suggested", { what: what.filter(Boolean).join(", ") });
  }

  advice() {
    const { shown } = this;
    if (!shown) return null;
    const unseen = shown.move !== null && h("span.unseen", {}, ` ${this.spoken()}`);
    return h("span.advice", {}, icon("bulb"), h("span", {}, rich(shown.reason)), unseen);
  }
}

// Sends a seat's moves, one at a time, and says why when one is refused.

import { pause, Refusal, reasonFor, request } from "../api.js";
import { h } from "../dom.js";
import { swallowSecondTap } from "../double-taps.js";
import { rich, t } from "../words.js";
import { moveOf } from "./selection.js";

/**
 * @import { Action } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

const CATCH_UP_MS = 15;

export class Sender {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.page = seat.page;
    this.sending = false;
  }

  /** Whether a tap would have to wait: alone, only the player's own move holds up the screen. */
  get behind() {
    const { settled, solitaire, stay } = this.seat;
    return !stay.signal.aborted && (this.sending || (solitaire !== null && !settled));
  }

  async caughtUp() {
    while (this.behind) await pause(CATCH_UP_MS);
  }

  /**
   * Make the move, after the question that its action asks first.
   * @param {Action} action
   * @param {string[]} words
   */
  act({ verb, label, confirm }, words) {
    if (!confirm) return this.commit(verb, words);
    const onclick = () => {
      this.page.close();
      this.commit(verb, words);
    };
    swallowSecondTap();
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
    return move !== null && this.send("/moves", race ? { move, reaction_ms: reaction } : { move });
  }

  /**
   * @param {string} path
   * @param {{move?: string, reaction_ms?: number}} body
   * @returns {Promise<boolean>} Whether it was done.
   */
  async send(path, body) {
    if (this.sending) return false;
    const { gestures } = this.seat;
    this.sending = true;
    gestures.suggested = null;
    swallowSecondTap();
    this.page.tell(null);
    try {
      await this.page.connection.insist(path, { seq: this.seat.state.seq, ...body });
      gestures.picks = [];
      gestures.amount = 0;
      return true;
    } catch (error) {
      const lostRace = "reaction_ms" in body && error instanceof Refusal && /stale/.test(error.key);
      if (lostRace) this.seat.announce([[t("page.too_late")]]);
      else this.page.tell(reasonFor(error));
      if (gestures.gestureOf(gestures.words)) gestures.picks = [];
      return false;
    } finally {
      this.sending = false;
      this.page.draw();
    }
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

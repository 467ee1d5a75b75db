// Dragging a card, and those that lie on it, with a finger or a mouse.

import { cardsOf } from "../table/picks.js";
import { fits } from "../table/selection.js";
import { cover, landings } from "./drops.js";
import { Lifted } from "./gliding.js";

/**
 * @import { Pile } from "../types.js"
 * @import { Seat } from "../table/seat.js"
 *
 * @typedef {object} Grip
 * @property {PointerEvent} down
 * @property {Element} card
 * @property {Pile} pile
 * @property {import("../table/picks.js").Pick} pick
 * @property {DOMRect} home
 * @property {Lifted | null} lifted Once the pointer has moved.
 */

const LIFTS_AT_PX = 6;
const STILL_A_TAP_PX = 16;
const MOSTLY = 0.6;

export class Dragging {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    /** @type {Grip | null} */
    this.grip = null;
    this.dragged = false;
    const options = { capture: true, signal: seat.stay.signal };
    addEventListener("pointerdown", (event) => this.press(event), options);
    addEventListener("pointermove", (event) => this.move(event), options);
    addEventListener("pointerup", (event) => this.release(event), options);
    addEventListener("pointercancel", (event) => this.cancel(event), options);
    addEventListener("click", (event) => this.swallowLastClick(event), options);
  }

  /** @param {PointerEvent} down */
  press(down) {
    if (!down.isPrimary || down.button !== 0) return;
    this.grip?.lifted?.letGo();
    this.grip = null;
    this.dragged = false;
    const card = down.target instanceof Element && down.target.closest(".solo .card[data-word]");
    if (!card || this.seat.state.view.offers.length === 0) return;
    const found = cardsOf(this.seat.scene).find(({ key }) => key === card.getAttribute("data-key"));
    if (!found) return;
    const { pile, spot, key } = found;
    const spread = pile.shape === "column" || pile.shape === "pyramid";
    if (spot.mark === "dim" || !(spread || spot === pile.spots.at(-1))) return;
    const home = card.getBoundingClientRect();
    this.grip = { down, card, pile, pick: { word: spot.word ?? "", key }, home, lifted: null };
  }

  /** @param {PointerEvent} event */
  gripOf({ pointerId }) {
    return this.grip?.down.pointerId === pointerId ? this.grip : null;
  }

  /** @param {PointerEvent} event */
  move(event) {
    const grip = this.gripOf(event);
    if (!grip) return;
    const offset = { x: event.x - grip.down.x, y: event.y - grip.down.y };
    const far = Math.hypot(offset.x, offset.y);
    if (!grip.lifted && far >= LIFTS_AT_PX) grip.lifted = new Lifted(carriedWith(grip));
    grip.lifted?.moveTo(offset);
    if (far < STILL_A_TAP_PX || this.dragged) return;
    this.dragged = true;
    const { gestures, offers, page } = this.seat;
    page.notice = null;
    gestures.select(fits(offers, [grip.pick.word]) ? [grip.pick] : []);
  }

  /** @param {PointerEvent} event */
  async release(event) {
    const grip = this.gripOf(event);
    if (!grip) return;
    this.grip = null;
    if (!grip.lifted) return;
    if (this.dragged) await this.drop(grip, grip.lifted);
    else {
      // An unsteady finger still taps, though the browser may not think so.
      const { clientX, clientY } = grip.down;
      grip.card.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
      this.dragged = true;
    }
    grip.lifted.letGo();
  }

  /** @param {PointerEvent} event */
  cancel(event) {
    const grip = this.gripOf(event);
    if (!grip) return;
    this.grip = null;
    grip.lifted?.letGo();
    if (this.dragged) this.seat.gestures.select([]);
  }

  /**
   * The browser may end a drag with a click. One from the keyboard has no `detail`.
   * @param {MouseEvent} click
   */
  swallowLastClick(click) {
    if (this.dragged && click.detail > 0) click.stopPropagation();
  }

  /**
   * The cards stay where they were dropped until the move is answered, and fly on from there.
   * @param {Grip} grip
   * @param {Lifted} lifted
   */
  async drop({ card, pile, pick: { word }, home }, lifted) {
    const { gestures, sender } = this.seat;
    const { x, y } = lifted.offset;
    const box = new DOMRect(home.x + x, home.y + y, home.width, home.height);
    await sender.caughtUp();
    gestures.select([]);
    if (!card.isConnected || this.seat.stay.signal.aborted) return;
    const under = landings(this.seat.scene, box);
    const backInItsPile = under[0]?.pile.zone === pile.zone && pile.word && under[0].cover > MOSTLY;
    if (backInItsPile || cover(box, home) > MOSTLY) return;
    const others = under.filter((landing) => ![word, pile.word].includes(landing.word));
    const tries = [...others.map((landing) => [word, landing.word]), [word]];
    for (const words of tries) {
      const verb = gestures.gestureOf(words);
      if (!verb) continue;
      await sender.commit(verb, words);
      return sender.caughtUp();
    }
    sender.askWhyNot([pile.tries, ...tries[0]].join(" "));
  }
}

/** @param {Grip} grip */
function carriedWith({ card, pile }) {
  if (pile.shape !== "column") return [card];
  const column = [...(card.parentElement?.querySelectorAll(".card") ?? [])];
  return column.slice(column.indexOf(card));
}

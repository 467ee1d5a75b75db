// Moves the real cards about the screen. It uses animations, which a redraw leaves alone.

import { wantsStillness } from "../comfort/settings.js";

/** @typedef {{x: number, y: number}} Offset */

const GLIDE_MS = 180;
const ABOVE_THE_REST = 8;

/** @param {Offset} offset */
function shifted({ x, y }) {
  return { transform: `translate(${x}px, ${y}px)`, zIndex: ABOVE_THE_REST };
}

/**
 * Bring a card to its place, from so far away.
 * @param {Element} card
 * @param {Offset} from
 */
function glide(card, from) {
  if (wantsStillness()) return;
  card.animate([shifted(from), shifted({ x: 0, y: 0 })], {
    duration: GLIDE_MS,
    easing: "ease-out",
  });
}

/** Cards that are kept away from their places, until they are let go. */
export class Lifted {
  /** @param {Element[]} cards */
  constructor(cards) {
    this.cards = cards;
    this.offset = { x: 0, y: 0 };
    /** @type {Animation[]} */
    this.holds = [];
  }

  /** @param {Offset} offset */
  moveTo(offset) {
    const [frame, old] = [shifted(offset), this.holds];
    this.offset = offset;
    this.holds = this.cards.map((card) => card.animate([frame, frame], { fill: "both" }));
    for (const hold of old) hold.cancel();
  }

  /** Those that are still on the table snap back. */
  letGo() {
    for (const hold of this.holds) hold.cancel();
    for (const card of this.cards) if (card.isConnected) glide(card, this.offset);
  }
}

/** Where each card that is face up is on the screen. */
export function whereabouts() {
  const cards = document.querySelectorAll('.table [data-in]:not([data-card="back"])');
  return new Map([...cards].map((card) => [card, card.getBoundingClientRect()]));
}

/**
 * Glide each card that has changed piles from where it was.
 * @param {Map<Element, DOMRect>} before
 */
export function glideFrom(before) {
  const gone = [...before].filter(([card]) => !card.isConnected);
  for (const [card, box] of whereabouts()) {
    const face = card.getAttribute("data-card");
    const [, was] = gone.find(([old]) => old.getAttribute("data-card") === face) ?? [];
    if (was && !before.has(card)) glide(card, { x: was.x - box.x, y: was.y - box.y });
  }
}

// Flies cards from where they were on the screen to where they are now.

import { wantsStillness } from "../comfort/settings.js";
import { h } from "../dom.js";
import { cardPicture } from "../words.js";

/**
 * @import { Flight } from "../types.js"
 * @typedef {{x: number, y: number, width: number}} Point
 * @typedef {{from: Point, card: string | null, moved: boolean}} Traveller
 * @typedef {{zones: Map<string, Traveller[]>, anchors: Map<string, Point>}} Survey
 */

const FLIGHT_MS = 220;
const SPREAD_MS = 260; // Many cards leave one after another, within this time.
const MOST_IN_THE_AIR = 30;
const SMALL_CARD_PX = 26;

/** @param {Element} element */
function pointOf(element) {
  const box = element.getBoundingClientRect();
  const isCard = element instanceof HTMLElement && element.matches(".card, .slot");
  const width = isCard ? element.offsetWidth : SMALL_CARD_PX;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width };
}

/** @param {string} selector */
function onScreen(selector) {
  const found = [...document.querySelectorAll(`.table ${selector}`)];
  return found.filter((element) => element.getClientRects().length > 0);
}

/**
 * Where a zone is, when none of its cards is drawn: its empty place, or else its owner.
 * @param {string} zone
 */
function anchorOf(zone) {
  const places = [`[data-zone="${zone}"] :is(.card, .slot)`, `[data-seat="${zone.split(":")[1]}"]`];
  return pointOf(onScreen(places[0]).at(-1) ?? onScreen(places[1])[0] ?? onScreen(".mat")[0]);
}

/**
 * Note where every card is, before the screen changes.
 * @returns {Survey}
 */
export function survey() {
  /** @type {Survey} */
  const found = { zones: new Map(), anchors: new Map() };
  for (const pile of onScreen("[data-zone]")) {
    const zone = pile.getAttribute("data-zone") ?? "";
    found.anchors.set(zone, anchorOf(zone));
  }
  for (const card of onScreen("[data-in]")) {
    const zone = card.getAttribute("data-in") ?? "";
    const cards = found.zones.get(zone) ?? [];
    const traveller = { from: pointOf(card), card: card.getAttribute("data-card"), moved: false };
    cards[Number(card.getAttribute("data-at"))] = traveller;
    found.zones.set(zone, cards);
  }
  return found;
}

/**
 * Follow the flights through, so that a card moved twice flies once.
 * @param {Flight[]} flights
 * @param {Survey} before
 */
function follow(flights, { zones, anchors }) {
  const loose = new Set(flights.filter(({ to }) => to < 0).map(({ target }) => target));
  for (const { cards, count, source, at, target, to } of flights) {
    const [left, joined] = [source, target].map((zone) => zones.get(zone) ?? []);
    zones.set(target, joined);
    for (let nth = 0; nth < count; nth++) {
      const named = cards[nth] ? left.findIndex((each) => each?.card === cards[nth]) : -1;
      const [known] = left.splice(named >= 0 ? named : at, 1);
      const from = known?.from ?? anchors.get(source) ?? anchorOf(source);
      joined.length = Math.max(joined.length, to);
      joined.splice(to < 0 ? joined.length : to, 0, {
        from,
        card: cards[nth] ?? null,
        moved: true,
      });
    }
  }
  return [...zones].flatMap(([zone, cards]) =>
    cards.flatMap(({ from, card, moved }, at) => {
      const which = loose.has(zone) ? `[data-card="${card}"]` : `[data-at="${at}"]`;
      return moved ? { from, card, zone, landing: onScreen(`[data-in="${zone}"]${which}`)[0] } : [];
    }),
  );
}

/**
 * @param {Flight[]} flights
 * @param {Survey} before
 * @returns {number} The milliseconds until the last card lands.
 */
export function fly(flights, before) {
  if (!flights.length || wantsStillness()) return 0;
  const all = follow(flights, before);
  const journeys = all.filter(({ landing }) => landing || all.length <= MOST_IN_THE_AIR);
  const gap = Math.min(35, SPREAD_MS / journeys.length);
  const ends = journeys.map(({ zone, landing }) => (landing ? pointOf(landing) : anchorOf(zone)));
  journeys.forEach(({ from, card, landing }, nth) => {
    const to = ends[nth];
    const width = Math.max(from.width, to.width);
    const ghost = h(
      "div.flying",
      { "aria-hidden": true, vars: { w: `${width}px` } },
      cardPicture(card),
    );
    /** @param {Point} point */
    const place = (point) => `translate(${point.x}px, ${point.y}px) scale(${point.width / width})`;
    const delay = nth * gap;
    document.body.append(ghost);
    const flight = ghost.animate(
      { transform: [place(from), place(to)], opacity: landing ? [1, 1] : [1, 1, 0.2] },
      { duration: FLIGHT_MS, delay, easing: "ease-out", fill: "both" },
    );
    flight.onfinish = () => ghost.remove();
    landing?.animate({ opacity: [0, 0] }, FLIGHT_MS + delay);
  });
  return journeys.length ? FLIGHT_MS + gap * journeys.length : 0;
}

// The deck, on a grid of 100 by 140. Each face is drawn once, into the page's sprite.

import { picture } from "./dom.js";
import { portrait } from "./portraits.js";
import { around, at, dot, fill, GOLD, line, oval, pip } from "./shapes.js";

/** @type {Record<string, string>} Strokes, so that the index is the same on every phone. */
const RANKS = {
  A: "M0 26L9 0L18 26M3.5 18H14.5",
  2: "M2 6.5C2-2 16-2 16 7C16 13 8 18 2 26H17",
  3: "M2 4C5-2 15.5-1 15.5 6C15.5 10 12 12 8 12C13 12 16.5 14.5 16.5 19C16.5 27.5 4 28 1.5 21.5",
  4: "M13.5 26V0L.5 18.5H18",
  5: "M15.5 0H4L3 11.5C9 7.5 16.5 10.5 16.5 17.5C16.5 27.5 4.5 28 1.5 22",
  6: `M14.5 1C7-2.5 1.5 4 1.5 18${oval(9, 18, 7.5, 8)}`,
  7: "M1.5 0H16.5L6.5 26",
  8: oval(9, 6, 6.4, 6) + oval(9, 19, 7.6, 7),
  9: `M3.5 25C11 28.5 16.5 22 16.5 8${oval(9, 8, 7.5, 8)}`,
  T: `M-2 2.5L1.5 0V26${oval(15, 13, 5.8, 13)}`,
  J: "M7 0H15V18C15 28.5 2 28.5 2 19",
  Q: `${oval(9, 13, 9, 13)}M10 18L18.5 27.5`,
  K: "M2 0V26M16.5 0L2 16M7.5 10.5L17 26",
};

const BACK = [
  '<rect x="5" y="5" width="90" height="130" rx="5.5" fill="var(--card-back)"/>',
  '<rect x="10" y="10" width="80" height="120" rx="2" fill="url(#lattice)" stroke="#e9bd6a" stroke-width="1.2"/>',
  at(
    50,
    70,
    1,
    dot(0, 0, 29, "var(--card-back)"),
    line(oval(0, 0, 26, 26), "#e9bd6a", 1.4),
    around(8, fill("M0-21Q7-13 0-5Q-7-13 0-21Z", "#f6e3bb")),
    dot(0, 0, 3.6, GOLD),
  ),
].join("");

const JOKER = [
  pip("k", 19, 22, 28),
  pip("k", 19, 48, 16),
  pip("k", 19, 66, 10),
  at(65, 11, 0.97, portrait("joker", "k", 126)),
].join("");

/**
 * @param {string} card
 * @param {boolean} column Whether the index runs along the top, for cards stacked downwards.
 */
function face(card, column) {
  const [rank, suit] = card;
  const stroke = line(RANKS[rank], "currentColor", 4.8);
  if (!suit) {
    const wreath = around(20, fill("M0-41L2.6-36L0-33L-2.6-36Z", GOLD));
    const centre = at(55, 92, 1, wreath) + at(41, 72, 1.55, stroke);
    return part("corner-index", at(10, 11, 1.08, stroke)) + part("centrepiece", centre);
  }
  const index = column
    ? part("top-index", at(12, 10, 1.2, stroke)) + pip(suit, 75, 26, 34)
    : part("corner-index", at(10, 11, 1.08, stroke) + pip(suit, 20, 58, 26));
  const [x, y] = column ? [50, 93] : [61, 98];
  let centre = pip(suit, x, y, column ? 62 : 58);
  if (rank === "A") {
    const rays = around(16, fill("M0-35L2.6-30L0-27L-2.6-30Z", GOLD));
    centre = at(x, y, 1, rays) + pip(suit, x, y, 40);
  } else if ("JQK".includes(rank)) {
    centre = column
      ? at(50, 48, 1.02, portrait(rank, suit, 85))
      : at(66.5, 16, 0.93, portrait(rank, suit, 126));
  }
  return index + part("centrepiece", centre);
}

/**
 * The stylesheet hides some parts of a face, and resizes them for large cards.
 * @param {string} name
 * @param {string} shapes
 */
function part(name, shapes) {
  return `<g class="${name}">${shapes}</g>`;
}

/**
 * @param {string} id
 * @param {string} box
 * @param {() => string} draw
 */
function drawn(id, box, draw) {
  if (!document.getElementById(id)) {
    const symbol = `<symbol id="${id}" viewBox="${box}">${draw()}</symbol>`;
    document.getElementById("sprite")?.insertAdjacentHTML("beforeend", symbol);
  }
  return picture(id);
}

/**
 * @param {string} card As in the notation, or `back`.
 * @param {boolean} [column]
 */
export function cardArt(card, column = false) {
  const draw = () => (card === "back" ? BACK : card === "Jk" ? JOKER : face(card, column));
  return drawn(`card-${card}${column ? "-column" : ""}`, "0 0 100 140", draw);
}

/** @param {string} suit */
export function suitArt(suit) {
  const art = drawn(`suit-${suit}`, "-52 -52 104 104", () => pip(suit, 0, 0, 100));
  art.classList.add(`suit-${suit}`);
  return art;
}

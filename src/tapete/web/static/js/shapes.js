// The strokes that cards are drawn with. Each function returns SVG markup.

export const GOLD = "#e2a93b";

/** @type {Record<string, string>} Centred on 0,0 in a box of 100 by 100. A joker has a star. */
const PIPS = {
  h: "M0 48C-12 30-48 10-48-19C-48-50-10-55 0-25C10-55 48-50 48-19C48 10 12 30 0 48Z",
  d: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
  s: "M0-51C12-32 46-14 46 11C46 36 15 40 4 21Q6 40 18 49H-18Q-6 40-4 21C-15 40-46 36-46 11C-46-14-12-32 0-51Z",
  c: "M-10-7A22.5 22.5 0 1 1 10-7L7-1A23 23 0 1 1 4 17Q5 39 18 49H-18Q-5 39-4 17A23 23 0 1 1-7-1Z",
  k: "M0-52L15-18L51-15L24 9L32 45L0 26L-32 45L-24 9L-51-15L-15-18Z",
};

/** @type {(x: number, y: number, a: number, b: number) => string} */
export const oval = (x, y, a, b) =>
  `M${x - a} ${y}a${a} ${b} 0 1 0 ${2 * a} 0a${a} ${b} 0 1 0 ${-2 * a} 0`;

/** @type {(path: string, colour: string) => string} */
export const fill = (path, colour) => `<path d="${path}" fill="${colour}"/>`;

/** @type {(path: string, colour: string, width: number) => string} */
export const line = (path, colour, width) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

/** @type {(x: number, y: number, radius: number, colour: string) => string} */
export const dot = (x, y, radius, colour) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

/** @type {(x: number, y: number, scale: number, ...shapes: string[]) => string} */
export const at = (x, y, scale, ...shapes) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${shapes.join("")}</g>`;

/** @type {(...shapes: string[]) => string} */
export const mirrored = (...shapes) =>
  `${shapes.join("")}<g transform="scale(-1 1)">${shapes.join("")}</g>`;

/** @type {(angles: number[], ...shapes: string[]) => string} */
export const turned = (angles, ...shapes) =>
  angles.map((angle) => `<g transform="rotate(${angle})">${shapes.join("")}</g>`).join("");

/** @type {(count: number, shape: string) => string} */
export const around = (count, shape) =>
  turned(
    Array.from({ length: count }, (_, step) => (step * 360) / count),
    shape,
  );

/** @type {(suit: string, x: number, y: number, size: number, colour?: string) => string} */
export const pip = (suit, x, y, size, colour = "currentColor") =>
  at(x, y, size / 100, fill(PIPS[suit], colour));

// The pieces that only show something, which a table and a score sheet's aid both draw.

import { h, icon } from "../dom.js";
import { rich } from "../words.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Badge, Counter, Meter, PegBoard } from "../types.js"
 */

/** @param {Badge} piece */
export function badge({ light, text }) {
  return h("span.tag.badge", { classes: { light } }, rich(text));
}

/**
 * @param {Meter} piece
 * @param {Child} [time]
 */
export function meter({ title, note, fraction }, time) {
  return h(
    "div.progress",
    {},
    h("b", {}, rich(title)),
    h("small", {}, rich(note), time && " · ", time),
    h("div.meter", { vars: { fill: `${fraction * 100}%` } }),
  );
}

/** @param {Counter} piece */
export function counter(piece) {
  return h(
    "div.counter",
    { classes: { lit: piece.lit, large: piece.large } },
    piece.icon === "chip" ? h("i.poker-chip") : piece.icon && icon(piece.icon),
    h("span", {}, h("small", {}, rich(piece.label)), h("b", {}, rich(piece.value))),
  );
}

/**
 * Each player's pegs go out along one street of holes and, in a long game, back along another.
 * @param {PegBoard} board
 * @param {(seat: number) => {name: string, tint: string}} playerIn
 */
export function pegBoard({ tracks, target }, playerIn) {
  const holes = 60;
  const streets = Math.ceil((target - 1) / holes);
  const lanes = tracks.map(({ seat, front, back }) => {
    /** @type {(kind: string, points: number) => HTMLElement} */
    const peg = (kind, points) => {
      const street = Math.min(Math.floor(Math.max(points - 1, 0) / holes), streets - 1);
      const along = Math.min(Math.max(points, 0) - street * holes, holes + 1);
      return h(`i.peg.${kind}`, { vars: { street, hole: street % 2 ? holes + 1 - along : along } });
    };
    const { name, tint } = playerIn(seat);
    return h(
      `div.lane.${tint}`,
      { key: seat },
      h("span.lane-name", {}, h("small", {}, name), h("b", {}, front)),
      h("span.holes", { "aria-hidden": true }, peg("behind", back), peg("ahead", front)),
    );
  });
  return h("div.pegboard", { vars: { streets } }, lanes);
}

// Where each seat is, seen from your own. Play goes clockwise, so your left is the west.

/** @import { Playing } from "../types.js" */

const RIVALS = [
  [],
  ["north"],
  ["west", "east"],
  ["west", "north", "east"],
  ["south-west", "north-west", "north-east", "south-east"],
  ["south-west", "north-west", "north", "north-east", "south-east"],
];

/**
 * How many seats to your left a seat is. A spectator looks over the shoulder of the first.
 * @param {Playing} state
 * @param {number} seat
 */
export function stepsFromYou(state, seat) {
  const count = state.table.players.length;
  return (seat - (state.seat ?? 0) + count) % count;
}

/**
 * @param {Playing} state
 * @param {number} seat
 */
export function bearing(state, seat) {
  return ["south", ...RIVALS[state.table.players.length - 1]][stepsFromYou(state, seat)];
}

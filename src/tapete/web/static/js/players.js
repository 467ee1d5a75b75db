// People are round with an initial, and bots are square with a face.

import { h, icon } from "./dom.js";
import { t } from "./words.js";

/** @import { Player, State } from "./types.js" */

// People take tints from the start of this list, and bots from its end.
const TINTS = ["clay", "plum", "ocean", "olive", "slate", "berry", "teal", "cocoa"];

/** @param {{tint: number}} player */
export function tintOf({ tint }) {
  return TINTS[((tint % TINTS.length) + TINTS.length) % TINTS.length];
}

/** @param {Player} player */
export function avatar(player) {
  const tint = tintOf(player);
  const classes = { away: !player.present };
  if (player.program || (player.person === null && player.level)) {
    const props = { role: "img", "aria-label": t("page.bot"), classes };
    return h(`span.avatar.bot.${tint}`, props, icon("bot"));
  }
  const [initial] = player.name.toUpperCase();
  return h(`span.avatar.${tint}`, { "aria-hidden": true, classes }, initial);
}

/**
 * Everybody in the room, whether they will play the next match or watch it.
 * @param {State} state
 */
export function peopleIn({ lobby }) {
  return [...lobby.players, ...lobby.watching].filter(({ person }) => person !== null);
}

/**
 * @param {{seat: number | null, table: {players: Player[]}}} state
 * @param {number} seat
 */
export function nameOf(state, seat) {
  return seat === state.seat ? t("page.you") : state.table.players[seat].name;
}

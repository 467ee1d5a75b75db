// When play cannot go on by a move of yours, the buttons give way to what would get it going.

import { h, icon } from "../dom.js";
import { t } from "../words.js";
import { openPlayers } from "./menu.js";

/**
 * @import { Seat } from "./seat.js"
 * @typedef {{label: string, icon: string, note?: string, main?: boolean, does: () => void}} Prompt
 */

const READING_MS = 10000;

/**
 * @param {Seat} seat
 * @returns {Prompt | null}
 */
export function promptFor(seat) {
  const { page, state } = seat;
  const { players, only_bots_left, skipping } = state.table;
  if (state.you === null || state.view.over || seat.offers.length) return null;
  if (seat.covered) {
    const does = () => page.send("PUT", `/seats/${state.seat}/person`);
    return { label: t("page.seat.take_back"), icon: "person", main: true, does };
  }
  if (state.seat === null && players.some(({ free }) => free)) {
    const does = () => openPlayers(seat);
    return { label: t("page.seat.take_a_seat"), icon: "person", main: true, does };
  }
  if (only_bots_left && !skipping && state.seat !== null) {
    const does = () => page.send("POST", "/skipping");
    return { label: t("page.seat.skip"), note: t("page.seat.skip_note"), icon: "skip", does };
  }
  return seat.settled ? holdUp(seat) : null;
}

/**
 * @param {Seat} seat
 * @returns {Prompt | null}
 */
function holdUp(seat) {
  const { page, state } = seat;
  const { players, clocks, scores } = state.table;
  const quiet = performance.now() - seat.receivedAt;
  if (scores.reading.length && state.seat !== null && !scores.unread && quiet > READING_MS) {
    const everyone = { rounds: state.view.rounds, for_everyone: true };
    const does = () => page.send("POST", "/dismissals", everyone);
    return { label: t("page.seat.stop_waiting"), icon: "skip", does };
  }
  const late = seat.frame.waiting.find((each) => {
    const { level, present } = players[each];
    const dawdling = clocks.patience[each] <= (clocks.running ? quiet : 0);
    return each !== state.seat && !level && (!present || dawdling) && players.length > 1;
  });
  if (late === undefined) return null;
  const does = () => page.send("PUT", `/seats/${late}/bot`);
  return { label: t("page.seat.bot_for", { name: players[late].name }), icon: "bot", does };
}

/** @param {Prompt} prompt */
export function promptButton({ label, icon: picture, note, main, does }) {
  return h(
    "button.btn.prompt",
    { key: label, classes: { primary: main }, onclick: does },
    icon(picture),
    h("span", {}, label, note && h("small", {}, note)),
  );
}

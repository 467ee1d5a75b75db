// Clocks run on the screen between states.

import { h } from "../dom.js";

/**
 * @import { Clock } from "../types.js"
 * @import { Seat } from "./seat.js"
 */

/**
 * @param {Seat} seat
 * @param {string} timer Empty for the time that the match has run.
 */
function reading(seat, timer) {
  const { running, elapsed, left } = seat.state.table.clocks;
  const since = running ? performance.now() - seat.receivedAt : 0;
  const seconds = timer
    ? Math.max(0, Math.ceil(((left[timer] ?? 0) - since) / 1000))
    : Math.floor((elapsed + since) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Seat} seat
 * @param {Clock} piece
 */
export function clock(seat, { timer }) {
  return h("span.time", { role: "timer", "data-timer": timer }, reading(seat, timer));
}

/** @param {Seat} seat */
export function showTime(seat) {
  for (const element of document.querySelectorAll("[data-timer]")) {
    const time = reading(seat, element.getAttribute("data-timer") ?? "");
    if (element.textContent !== time) element.textContent = time;
  }
}

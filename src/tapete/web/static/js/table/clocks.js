// Clocks run on the screen between states.

import { h } from "../dom.js";
import { minutesAndSeconds } from "../times.js";

/** @import { Seat } from "./seat.js" */

/**
 * @param {Seat} seat
 * @param {string} timer Empty for the time that the match has run.
 * @param {boolean} bare Whether it is in seconds alone.
 */
function reading(seat, timer, bare) {
  const { running, elapsed, left } = seat.state.table.clocks;
  const since = running ? performance.now() - seat.receivedAt : 0;
  const seconds = timer
    ? Math.max(0, Math.ceil(((left[timer] ?? 0) - since) / 1000))
    : Math.floor((elapsed + since) / 1000);
  return bare ? String(seconds) : minutesAndSeconds(seconds);
}

/**
 * @param {Seat} seat
 * @param {string} timer
 * @param {boolean} [bare]
 */
export function clock(seat, timer, bare = false) {
  const props = { role: "timer", "data-timer": timer, classes: { bare } };
  return h("span.time", props, reading(seat, timer, bare));
}

/** @param {Seat} seat */
export function showTime(seat) {
  for (const element of document.querySelectorAll("[data-timer]")) {
    const time = reading(seat, element.getAttribute("data-timer") ?? "", element.matches(".bare"));
    if (element.textContent !== time) element.textContent = time;
  }
}

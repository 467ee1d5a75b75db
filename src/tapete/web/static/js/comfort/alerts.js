// What a match does beside being drawn: it marks your turn, speaks, and keeps the screen on.

import { plain, t } from "../words.js";
import { keepAwake } from "./awake.js";
import { Focus } from "./focus.js";
import { prefers } from "./settings.js";
import { callAttention, readySound } from "./signals.js";
import { Voice } from "./voice.js";

/** @import { Seat } from "../table/seat.js" */

export class Alerts {
  /** @param {Seat} seat */
  constructor(seat) {
    const { signal } = seat.stay;
    this.seat = seat;
    this.voice = new Voice(seat);
    this.focus = new Focus(signal);
    /** Whether the table has waited for others since it last called. Arriving needs no call. */
    this.idle = false;
    /** @type {AbortController | null} */
    this.awake = null;
    signal.addEventListener("abort", () => this.stayAwake(false));
    const unlock = () => prefers("sound") && readySound();
    document.addEventListener("click", unlock, { capture: true, signal });
  }

  /** Called after each time that the table is drawn. */
  notice() {
    const { state, frame, settled, covered } = this.seat;
    const waitedFor = state.seat !== null && !covered && frame.waiting.includes(state.seat);
    const yours = waitedFor && settled && state.table.players.length > 1;
    // In a race a call would give the card away, or never stop.
    if (yours && this.idle && !this.seat.hurried) callAttention();
    if (yours || !waitedFor) this.idle = !yours;
    const names = [yours && t("page.comfort.your_turn"), plain(state.table.title), "Tapete"];
    const title = names.filter(Boolean).join(" · ");
    if (document.title !== title) document.title = title;
    this.stayAwake(!state.view.over);
    this.voice.speak();
    this.focus.keep();
  }

  /** @param {boolean} wanted */
  stayAwake(wanted) {
    if (wanted === Boolean(this.awake)) return;
    this.awake?.abort();
    this.awake = wanted ? new AbortController() : null;
    if (this.awake) keepAwake(this.awake.signal);
  }
}

/** @import { Seat } from "../table/seat.js" */

export class Log {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** @param {import("../types.js").Frame} _frame Each one, as it is shown. */
  add(_frame) {}

  /** From the menu. */
  open() {}

  /** @returns {import("../dom.js").Child} Beside the table, on a wide screen. */
  panel() {
    return null;
  }
}

/** @import { Seat } from "../table/seat.js" */

export class Alerts {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** Called after each time that the table is drawn. */
  notice() {}
}

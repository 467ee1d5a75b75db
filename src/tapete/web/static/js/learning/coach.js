/** @import { Seat } from "../table/seat.js" */

export class Coach {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** Called with each new state. */
  reconsider() {}

  /** @returns {import("../dom.js").Child} «Pista», first among the table's buttons. */
  button() {
    return null;
  }

  /** @returns {(Node | string)[] | null} What takes the place of the status line. */
  advice() {
    return null;
  }

  /**
   * @param {(Node | string)[]} nodes A status line or a log line.
   * @returns {(Node | string)[]} The same, with its terms tappable.
   */
  explained(nodes) {
    return nodes;
  }

  /** @param {HTMLElement} screen */
  marked(screen) {
    return screen;
  }

  /** @returns {import("../dialog.js").Sheet | null} */
  dueSheet() {
    return null;
  }
}

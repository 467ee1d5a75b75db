import { h, icon } from "../dom.js";
import { t } from "../words.js";

/** @import { Seat } from "../table/seat.js" */

export class Solitaire {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** @returns {import("../dom.js").Child} Before the game's own buttons. */
  buttons() {
    const { state, gestures } = this.seat;
    return h(
      "button.btn",
      { key: "undo", disabled: !state.table.can_undo, onclick: () => gestures.send("/undo", {}) },
      icon("undo"),
      t("page.undo"),
    );
  }

  /** @returns {import("../dom.js").Child} Rows of the menu, made with `menuRow`. */
  menuRows() {
    return null;
  }

  /** @returns {import("../dialog.js").Sheet | null} Asked before the usual end sheet. */
  dueSheet() {
    return null;
  }
}

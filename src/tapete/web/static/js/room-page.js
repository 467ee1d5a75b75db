// What every screen of a room shares.

import { LivePage } from "./live-page.js";

/** @import { State, Words } from "./types.js" */

const REMARK_MS = 4000;

/** @extends {LivePage<State>} */
export class RoomPage extends LivePage {
  /**
   * @param {(state: State) => void} onState
   * @param {() => void} draw
   * @param {{watch?: boolean}} [how]
   */
  constructor(onState, draw, how = {}) {
    super("rooms", onState, draw, how);
    /** @type {Words | null} What somebody has just said, or who has come or gone. */
    this.remark = null;
    this.remarkTimer = 0;
    /** @type {string[]} */
    this.heard = [];
  }

  /** @param {State} state */
  take(state) {
    super.take(state);
    const fresh = state.remarks.filter(({ id }) => !this.heard.includes(id)).pop();
    this.heard = state.remarks.map(({ id }) => id);
    if (!fresh) return;
    clearTimeout(this.remarkTimer);
    this.remark = fresh.text;
    this.remarkTimer = setTimeout(() => {
      this.remark = null;
      this.draw();
    }, REMARK_MS);
  }
}

// What every screen of a room shares: its connection, its notices and the sheet that is open.

import { reasonFor } from "./api.js";
import { Connection } from "./connection.js";
import { find, h } from "./dom.js";
import { rich } from "./words.js";

/**
 * @import { Sheet } from "./dialog.js"
 * @import { State, Words } from "./types.js"
 */

const NOTICE_MS = 4500;
const REMARK_MS = 4000;

export class RoomPage {
  /**
   * @param {(state: State) => void} onState
   * @param {() => void} draw
   * @param {{watch?: boolean}} [how]
   */
  constructor(onState, draw, how = {}) {
    const { code = "", link = "" } = find("#room").dataset;
    this.code = code;
    this.link = link;
    this.draw = draw;
    /** @param {State} state */
    const receive = (state) => {
      this.state = state;
      this.hear(state);
      onState(state);
    };
    this.connection = new Connection(code, receive, draw, how);
    /** @type {State | null} */
    this.state = null;
    /** @type {Words | null} What somebody has just said, or who has come or gone. */
    this.remark = null;
    this.remarkTimer = 0;
    /** @type {string[]} */
    this.heard = [];
    /** @type {Words | null} Why the last thing tried was refused. */
    this.notice = null;
    this.noticeTimer = 0;
    /** @type {(() => Sheet) | null} */
    this.sheet = null;
  }

  /** The latest state. There is one by the time that anything is drawn. */
  get now() {
    return /** @type {State} */ (this.state);
  }

  /** @param {State} state */
  hear({ remarks }) {
    const fresh = remarks.filter(({ id }) => !this.heard.includes(id)).pop();
    this.heard = remarks.map(({ id }) => id);
    if (!fresh) return;
    clearTimeout(this.remarkTimer);
    this.remark = fresh.text;
    this.remarkTimer = setTimeout(() => {
      this.remark = null;
      this.draw();
    }, REMARK_MS);
  }

  /** @param {Words | null} words */
  tell(words) {
    clearTimeout(this.noticeTimer);
    this.notice = words;
    if (words) this.noticeTimer = setTimeout(() => this.tell(null), NOTICE_MS);
    this.draw();
  }

  /** @param {(() => Sheet) | null} sheet */
  open(sheet) {
    this.sheet = sheet;
    this.notice = null;
    this.draw();
  }

  close = () => this.open(null);

  /**
   * Make a request, and say why if it fails.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<boolean>} Whether it was done.
   */
  async send(method, path, body) {
    try {
      await this.connection.send(method, path, body);
      return true;
    } catch (error) {
      this.tell(reasonFor(error));
      return false;
    }
  }

  /**
   * The same, from a sheet that has then done its job.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async finish(method, path, body) {
    const { sheet } = this;
    if ((await this.send(method, path, body)) && this.sheet === sheet) this.close();
  }

  /** For a sheet, which covers the place where a notice is usually shown. */
  problem() {
    return this.notice && h("p.problem", { role: "alert" }, rich(this.notice));
  }
}

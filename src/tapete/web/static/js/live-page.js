// What the pages of rooms and sheets share: a connection, notices and the sheet that is open.

import { reasonFor } from "./api.js";
import { Connection } from "./connection.js";
import { find, h } from "./dom.js";
import { rich } from "./words.js";

/**
 * @import { Sheet } from "./dialog.js"
 * @import { Words } from "./types.js"
 */

const NOTICE_MS = 4500;

/** @template {{seq: number}} State */
export class LivePage {
  /**
   * @param {"rooms" | "sheets"} kind
   * @param {(state: State) => void} onState
   * @param {() => void} draw
   * @param {{watch?: boolean}} [how]
   */
  constructor(kind, onState, draw, how = {}) {
    const { code = "", link = "" } = find("#room").dataset;
    this.code = code;
    this.link = link;
    this.draw = draw;
    /** @param {State} state */
    const receive = (state) => {
      this.take(state);
      onState(state);
    };
    this.connection = new Connection(`/api/v1/${kind}/${code}`, receive, draw, how);
    /** @type {State | null} */
    this.state = null;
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
  take(state) {
    this.state = state;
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

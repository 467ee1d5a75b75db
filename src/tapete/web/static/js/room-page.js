// What every screen of a room shares: its connection, its notices and the sheet that is open.

import { reasonFor } from "./api.js";
import { Connection } from "./connection.js";
import { find } from "./dom.js";

/**
 * @import { Sheet } from "./dialog.js"
 * @import { State, Words } from "./types.js"
 */

const NOTICE_MS = 4500;

export class RoomPage {
  /**
   * @param {(state: State) => void} onState
   * @param {() => void} draw
   */
  constructor(onState, draw) {
    const { code = "", link = "" } = find("#room").dataset;
    this.code = code;
    this.link = link;
    this.draw = draw;
    this.connection = new Connection(code, onState, draw);
    /** @type {Words | null} Why the last thing tried was refused. */
    this.notice = null;
    this.noticeTimer = 0;
    /** @type {(() => Sheet) | null} */
    this.sheet = null;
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
    this.draw();
  }

  close = () => this.open(null);

  /**
   * Make a request, and say why if it fails.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async send(method, path, body) {
    try {
      await this.connection.send(method, path, body);
    } catch (error) {
      this.tell(reasonFor(error));
    }
  }
}

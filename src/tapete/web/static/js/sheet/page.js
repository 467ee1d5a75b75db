// What every part of a score sheet's page shares.

import { LivePage } from "../live-page.js";
import { avatar } from "../players.js";
import { Outbox } from "./outbox.js";

/** @import { SheetState } from "./types.js" */

/** @extends {LivePage<SheetState>} */
export class SheetPage extends LivePage {
  /** @param {() => void} draw */
  constructor(draw) {
    super("sheets", draw, draw);
    this.outbox = new Outbox(this);
    this.receivedAt = 0;
    /** @type {((event: KeyboardEvent) => void) | null} What the open sheet does with keys. */
    this.onKey = null;
  }

  /** @param {SheetState} state */
  take(state) {
    super.take(state);
    this.receivedAt = performance.now();
  }

  /** @param {(() => import("../dialog.js").Sheet) | null} sheet */
  open(sheet) {
    this.onKey = null;
    super.open(sheet);
  }

  /**
   * One of the edits of `tapete/sheets/edits.py`. It is sent as soon as it can be.
   * @param {string} does
   * @param {object} [details]
   */
  change(does, details = {}) {
    this.outbox.add(does, details);
    this.tell(null);
  }

  /** @param {number | null} player */
  nameOf(player) {
    return this.now.players.find(({ id }) => id === player)?.name ?? "";
  }

  /** @param {number} player */
  avatarOf(player) {
    return avatar({
      name: this.nameOf(player),
      tint: player,
      person: player,
      level: null,
      present: true,
    });
  }
}

// After a lost game: whether its deal could have been won.

import { reasonFor, requestAt } from "../api.js";
import { h, icon } from "../dom.js";
import { rich, t } from "../words.js";

/**
 * @import { Child } from "../dom.js"
 * @import { RoomPage } from "../room-page.js"
 */

const SEARCH_WITHIN_MS = 60_000;

export class Verdict {
  /** @param {RoomPage} page */
  constructor(page) {
    this.page = page;
    this.answered = false;
    this.asking = false;
    /** @type {Child} */
    this.title = t("page.solitaire.verdict_ask");
    /** @type {Child} */
    this.note = null;
  }

  async ask() {
    if (this.asking || this.answered) return;
    this.asking = true;
    this.note = t("page.solitaire.verdict_wait");
    this.page.draw();
    try {
      const address = `/api/v1/rooms/${this.page.code}/verdict`;
      const { verdict } = await requestAt("GET", address, undefined, SEARCH_WITHIN_MS);
      [this.title, this.note] = wordsFor(verdict);
      this.answered = true;
    } catch (error) {
      this.note = rich(reasonFor(error));
    }
    this.asking = false;
    this.page.draw();
  }

  /** A row of a menu. It stays a button once it has its answer, so that it keeps the focus. */
  row() {
    const idle = !(this.asking || this.answered);
    return h(
      "li",
      { key: "verdict", "aria-live": "polite" },
      h(
        "button",
        { onclick: () => this.ask(), "aria-disabled": !idle },
        icon("search"),
        h("span.grow", {}, this.title, this.note && h("small", {}, this.note)),
        idle && icon("forward"),
      ),
    );
  }
}

/** @param {"won" | "lost" | "unknown"} verdict */
function wordsFor(verdict) {
  return {
    won: [t("page.solitaire.verdict_yes"), t("page.solitaire.verdict_yes_note")],
    lost: [t("page.solitaire.verdict_no"), t("page.solitaire.verdict_no_note")],
    unknown: [t("page.solitaire.verdict_unknown"), t("page.solitaire.verdict_unknown_note")],
  }[verdict];
}
